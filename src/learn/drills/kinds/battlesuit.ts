import { count, must, placeName } from '../../../engine/app';
import { anyTrack, between, civilians, layOut, spaceOf, zed } from '../dealing';
import type { Drill } from '../drill';
import { fightIn, numbered, playOut } from '../judging';

export const battlesuit: Drill = {
  id: 'battlesuit',
  title: 'DARPA Battlesuit',
  module: 'rumors',
  pose(chance, trap) {
    const track = anyTrack(chance);
    const number = between(chance, 0, 4);
    const [from, at] = [spaceOf(track, number), spaceOf(track, number + 1)];
    const unit = 'civilians';
    const state = layOut(
      chance,
      {
        units: { [unit]: civilians(chance, from), mob: zed(chance, at) },
        rumors: { 'darpa-battlesuit': `held:${unit}` },
      },
      [between(chance, 4, 6), between(chance, 4, 5)],
    );
    const played = playOut(state, [trap ? { type: 'shoot', unit, target: 'mob' } : { type: 'move', unit, to: at }]);
    const { combat, result } = must(fightIn(played), 'a fight');
    const printed = result.dealt - (combat.twist?.extraHits ?? 0);
    // That the suit adds to a result of no Hits is our ruling.
    if (printed === 0) return battlesuit.pose(chance, trap);
    return {
      state,
      at,
      given: `The Civilians wear the DARPA Battlesuit, and ${trap ? 'shoot at' : 'move in on'} the Zed at ${placeName(at)}. The table gives ${count(printed, 'Hit')} on the Zed.`,
      ask: 'How many Hits do they deal?',
      options: numbered([1, 2, 3, 4, 5, 6], (hits) => count(hits, 'Hit')),
      right: [String(result.dealt)],
      actions: played.actions,
      rule: 'darpa-battlesuit',
      why: 'The suit adds 2 Hits in Hand-to-hand, and none to Gunfire.',
    };
  },
};
