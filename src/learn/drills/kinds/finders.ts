import { type Action, must, shuffled, TRACK_NAMES } from '../../../engine/app';
import { anyTrack, FINDERS, layOut, oneOf, sayPhase, someOf, spaceOf, standing, trainOn } from '../dealing';
import type { Drill } from '../drill';
import { tryEach, unitOption } from '../judging';

export const finders: Drill = {
  id: 'finders',
  title: 'Who reveals a rumor',
  module: 'rumors',
  pose(chance, trap) {
    const track = anyTrack(chance);
    const numbers = someOf(chance, [1, 2, 3, 4, 5], 3);
    const odd =
      trap && oneOf(chance, ['chaos', 'chaos', 'civilians', 'civilians', 'national-guard', 'refugees', trainOn(track)]);
    const ids = someOf(chance, FINDERS, 3).map((id, index) => (index === 0 && odd && odd !== 'chaos' ? odd : id));
    const places = numbers.map((number) => spaceOf(track, number));
    const units = ids.flatMap((id, index) => Object.entries(standing(chance, [id], must(places[index], 'a space'))));
    const at = must(places[0], 'a space');
    const state = layOut(chance, {
      units: Object.fromEntries(units),
      faceDown: places.slice(0, 2),
      // These two ask nothing as they are revealed.
      rumorPool: ['police-gun-cabinet', 'giant-hardware-store'],
      markers: odd === 'chaos' ? { [at]: ['chaos'] } : {},
    });
    const reveal = (unit: string): Action => ({ type: 'reveal-rumor', unit });
    const asked = shuffled(chance, ids).map((id) => unitOption(state, id));
    const { options, allowed } = tryEach(state, asked, reveal);
    return {
      state,
      at: spaceOf(track, 3),
      given: `${sayPhase(false)} Two rumors lie face down on the ${TRACK_NAMES[track]} track.`,
      ask: 'Who can reveal one now, without moving?',
      options,
      several: true,
      right: allowed,
      actions: allowed.map(reveal),
      attempt: (picked) => allowed.filter((id) => picked.includes(id)).map(reveal),
      rule: odd === 'chaos' ? 'rumor.chaos' : 'rumor.who',
      why: 'It takes a Hero, or heroic or special Civilians, on the rumor’s space, with no Chaos there. Ordinary Civilians, Refugees, trains and the National Guard cannot.',
    };
  },
};
