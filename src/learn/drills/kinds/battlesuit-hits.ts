import { count, must } from '../../../engine/app';
import { anyTrack, between, layOut, spaceOf, standing, zed } from '../dealing';
import type { Drill } from '../drill';
import { fightIn, numbered, playOut, titleOf, unitIn } from '../judging';

export const battlesuitHits: Drill = {
  id: 'battlesuit-hits',
  title: 'Hits on the Battlesuit',
  module: 'rumors',
  pose(chance, trap) {
    const track = anyTrack(chance);
    const number = between(chance, 0, 4);
    const [from, at] = [spaceOf(track, number), spaceOf(track, number + 1)];
    const unit = trap ? 'farmingdale-furies' : 'civilians';
    const rolls = Array.from({ length: 6 }, () => between(chance, 1, trap ? 5 : 6));
    const state = layOut(
      chance,
      {
        units: { ...standing(chance, [unit], from), mob: zed(chance, at) },
        rumors: { 'darpa-battlesuit': `held:${unit}` },
      },
      [between(chance, 2, 4), between(chance, 2, 4), ...rolls],
    );
    const played = playOut(state, [{ type: 'move', unit, to: at }]);
    const { taken } = must(fightIn(played), 'a fight').result;
    const fell = played.events.some((event) => event.type === 'killed' && event.units.includes(unit));
    if (taken < 2 || taken > 3 || fell) return battlesuitHits.pose(chance, trap);
    return {
      state,
      at,
      dice: rolls.slice(0, 2 * taken),
      given: `The ${titleOf(unit)}, who are ${trap ? '' : 'not '}Tenacious, attack in the Battlesuit. The table gives ${count(taken, 'Hit')} on them. Take any dice that you need from the left:`,
      ask: 'How many Hits land on them?',
      options: numbered([0, 1, 2, 3], (hits) => count(hits, 'Hit')),
      right: [String(unitIn(played.state, unit).hits)],
      actions: played.actions,
      rule: 'darpa-battlesuit',
      why: 'The wearer is Tenacious: 1 die for each Hit, and a 4, 5 or 6 stops it. One that was already rolls 2 dice for each, and needs only one.',
    };
  },
};
