import { placeName, total } from '../../../engine/app';
import { anyTrack, between, FINDERS, layOut, oneOf, spaceOf, zed } from '../dealing';
import type { Drill } from '../drill';
import { playOut, unitIn, worded } from '../judging';

const FACES = [1, 2, 3, 4, 5, 6];
const THROWS = FACES.flatMap((first) => FACES.map((second) => [first, second]));

export const siren: Drill = {
  id: 'siren',
  title: 'Zeds Siren',
  module: 'rumors',
  pose(chance, trap) {
    const track = anyTrack(chance);
    const number = between(chance, 0, 4);
    const at = spaceOf(track, number + 1);
    const holder = oneOf(chance, FINDERS);
    const mob = zed(chance, at);
    const strength = mob.strength?.[0] ?? 0;
    const rolling = (doubles: boolean, fits: (sum: number) => boolean) =>
      THROWS.filter((dice) => (dice[0] === dice[1]) === doubles && fits(total(dice)));
    // Doubles below the Strength are left out: that they kill is our ruling.
    const sorts = trap
      ? [rolling(true, (sum) => sum >= strength), rolling(false, (sum) => sum === strength)]
      : [rolling(false, (sum) => sum < strength), rolling(false, (sum) => sum > strength)];
    const possible = sorts.filter((throws) => throws.length > 0);
    const dice = oneOf(chance, oneOf(chance, possible));
    const state = layOut(
      chance,
      { units: { [holder]: { at: spaceOf(track, number) }, mob }, rumors: { 'zeds-siren': `held:${holder}` } },
      dice,
    );
    const played = playOut(state, [{ type: 'use-rumor', rumor: 'zeds-siren' }]);
    const killed = played.events.some(({ type }) => type === 'killed');
    return {
      state,
      at,
      dice,
      given: `The Zeds Siren is sounded at the Zed of Strength ${strength} at ${placeName(at)}.`,
      ask: 'What does this roll do?',
      options: worded(
        { stays: 'Nothing', retreats: 'The Zed retreats', killed: 'The Zed is killed' },
        {
          retreats: { supposes: { unit: 'mob', at: spaceOf(track, number + 2) } },
          killed: { supposes: { unit: 'mob', at: 'gone' } },
        },
      ),
      right: [killed ? 'killed' : unitIn(played.state, 'mob').at === at ? 'stays' : 'retreats'],
      actions: played.actions,
      rule: 'zeds-siren',
      why: 'A total that reaches the Zed’s Strength drives it back, and equal is enough. On doubles it is killed as well.',
    };
  },
};
