import { type Action, placeName } from '../../../engine/app';
import { anyTrack, between, FINDERS, layOut, oneOf, spaceOf, standing, strays } from '../dealing';
import type { Drill } from '../drill';
import { END_PHASE, playOut, titleOf, worded } from '../judging';

export const waiting: Drill = {
  id: 'waiting',
  title: 'Waiting on a rumor',
  module: 'rumors',
  pose(chance, trap) {
    const track = anyTrack(chance);
    const number = between(chance, 1, 5);
    const at = spaceOf(track, number);
    const twist = trap && oneOf(chance, ['leaves', 'leaves', 'civilians', 'national-guard']);
    const unit = !twist || twist === 'leaves' ? oneOf(chance, FINDERS) : twist;
    const state = layOut(chance, {
      units: { ...standing(chance, [unit], spaceOf(track, number - 1)), ...strays(chance, track) },
      rumors: { 'police-gun-cabinet': `hidden:${at}` },
      events: [{ actions: 1 }],
    });
    const onward = spaceOf(track, number + 1);
    const moves = (twist === 'leaves' ? [at, onward] : [at]).map((to): Action => ({ type: 'move', unit, to }));
    const { events, actions } = playOut(state, [...moves, END_PHASE]);
    const shown = events.find((event) => event.type === 'card' && event.deck === 'rumor');
    const then = twist === 'leaves' ? `and with another Action to ${placeName(onward)}` : 'and stays there';
    return {
      state,
      at,
      given: `One unit, ${titleOf(unit)}, moves to the rumor at ${placeName(at)} ${then}. Nobody pays to reveal it.`,
      ask: 'When is the rumor revealed?',
      options: worded({
        '1 action': 'As the unit enters',
        '1 organization': 'At the end of this round',
        '2 action': 'As the next Action Phase begins',
        never: 'It stays face down',
      }),
      right: [shown ? `${shown.round} ${shown.phase}` : 'never'],
      actions,
      attempt: ([when]) => (when === '1 action' ? moves.slice(0, 1) : moves),
      rule: !twist || twist === 'leaves' ? 'rumor.wait' : 'rumor.who',
      why: 'Waiting reveals it for free as the next round’s Action Phase begins, if a Hero, or heroic or special Civilians, are still on its space.',
    };
  },
};
