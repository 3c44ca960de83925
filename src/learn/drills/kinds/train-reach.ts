import { type Action, placeName, TRACK_NAMES } from '../../../engine/app';
import { anyTrack, between, layOut, oneOf, spaceOf, strays, trainOn, zed } from '../dealing';
import type { Drill, Option } from '../drill';
import { placeOption, titleOf, tryEach, worded } from '../judging';

const WHY = {
  zeds: ['train.zeds-stop', 'A train may run into Zeds, and its move ends on their space.'],
  home: ['train.direction', 'Blue side up, a train runs toward Town Center, any distance, and stops there.'],
  chaos: ['train.chaos', 'Chaos does not stop a train. Zeds do, on their own space.'],
  ferry: ['train.bridge', 'A train need not stop at the Ferry. Zeds do stop it, on their own space.'],
  'destroyed-bridge': ['train.bridge', 'The Destroyed Bridge bars trains too, so it stops short of it.'],
  'no-entry': ['train.no-entry', 'A train cannot enter No Entry, so it stops short of it.'],
  pinned: ['train.pinned', 'With Zeds on its space a train can neither move nor turn.'],
} as const;

export const trainReach: Drill = {
  id: 'train-reach',
  title: 'Where a train stops',
  module: 'trains',
  pose(chance, trap) {
    const twist = trap
      ? oneOf(chance, ['chaos', 'chaos', 'no-entry', 'no-entry', 'pinned', 'ferry', 'destroyed-bridge'])
      : oneOf(chance, ['zeds', 'zeds', 'home']);
    const bridge = twist === 'ferry' || twist === 'destroyed-bridge';
    const track = bridge ? 'suburbs' : anyTrack(chance);
    const train = trainOn(track);
    const inbound = twist === 'home' || oneOf(chance, [true, false]);
    const from = inbound ? between(chance, 3, 5) : bridge ? -1 : between(chance, twist === 'pinned' ? 0 : -1, 2);
    const ahead = (steps: number) => spaceOf(track, inbound ? from - steps : from + steps);
    // Outbound, something always ends the run before the Start space, which the rulebook leaves open.
    const steps = bridge && inbound ? from : between(chance, 3, inbound ? from : 6 - from);
    const marked = bridge ? 'suburbs-1' : ahead(between(chance, 2, steps - 1));
    const at = ahead(0);
    const mob = twist === 'pinned' ? at : twist === 'home' ? `${track}-6` : ahead(steps);
    const state = layOut(chance, {
      units: {
        [train]: { at, side: inbound ? 'arrival' : 'departure' },
        mob: zed(chance, mob),
        ...strays(chance, track),
      },
      markers: twist === 'zeds' || twist === 'home' || twist === 'pinned' ? {} : { [marked]: [twist] },
    });
    const line = [-1, 0, 1, 2, 3, 4, 5, 6].map((number) => spaceOf(track, number)).filter((place) => place !== at);
    const run = (to: string): Action => ({ type: 'move-train', train, to });
    const { options, allowed } = tryEach(state, line.map(placeOption), run);
    const farthest = allowed.at(inbound ? 0 : -1);
    const obstacle = twist === 'no-entry' || twist === 'destroyed-bridge' ? marked : mob;
    const isAhead = (place: string) => line.indexOf(place) < from + 1 === inbound;
    const stops = options.map((option): Option => {
      if (!option.objection)
        return option.id === farthest ? option : { ...option, objection: 'It need not stop here.' };
      return { ...option, failsAt: isAhead(option.id) ? obstacle : at, supposes: { unit: train, at: option.id } };
    });
    const [rule, why] = WHY[twist];
    return {
      state,
      at: spaceOf(track, 3),
      given: `${titleOf(train)} is at ${placeName(at)}, on its ${inbound ? 'blue Arrival' : 'orange Departure'} side.`,
      ask: `How far can one move take it on the ${TRACK_NAMES[track]} track?`,
      options: [...stops, ...worded({ nowhere: 'It cannot move' })],
      endsAt: at,
      right: [farthest ?? 'nowhere'],
      actions: farthest ? [run(farthest)] : [],
      attempt([to = '']) {
        const reached = allowed.includes(to) ? to : line.includes(to) && isAhead(to) && farthest;
        return reached ? [run(reached)] : [];
      },
      rule,
      why,
    };
  },
};
