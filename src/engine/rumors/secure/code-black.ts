import { cannotAct } from '../../actions/actors';
import type { Shot } from '../../combat/gunfire';
import { aim, gunStrengthOf, noShot } from '../../combat/gunfire';
import type { Game } from '../../core/game';
import { removeOne, total } from '../../core/lists';
import { gain } from '../../core/resources';
import { fightersAt } from '../../core/units';
import { endLasting, isUsed, markUsed, startLasting } from '../../core/uses';
import { refuse } from '../../core/words';
import { secureRumor } from '../rumor';

const id = 'code-black';

function helpersStrength(game: Game, { shooter, target }: Shot): number {
  const helpers = fightersAt(game, shooter.at).filter(
    (unit) => unit !== shooter && !cannotAct(game, unit) && !noShot(game, unit, target),
  );
  return total(helpers.map((unit) => gunStrengthOf(game, aim(unit, target))));
}

const NOT_READY = refuse(id, 'Combined Gunfire takes a play of Code Black in this round, one for each shot.');

export const codeBlack = secureRumor({
  id,
  title: 'Battle Plan Code: Black',
  icon: 'treasure-map',
  summary: '2 Ammo, 1 Supply and a combined shot. Twice.',
  text: "In the Action Phase: gain 2 Ammo and 1 Supply. Once this round, a Gunfire attack may add the Strength of the other units on the shooter's space. It can be played twice.",
  ruling:
    "A unit adds its Gunfire Strength only if it could itself shoot at that target. The attack costs what the shooter's alone would. Both plays may fall in one round.",
  plays: 2,
  power: {
    *use(game) {
      gain(game, 'ammo', 2, id);
      gain(game, 'supplies', 1, id);
      markUsed(game, 'round', id);
      startLasting(game, { kind: 'rumor', id, until: 'round' });
    },
  },
  hooks: {
    combinedFire: (game, shot) => (isUsed(game, 'round', id) ? helpersStrength(game, shot) : NOT_READY),
    *shotFired(game, { shot }) {
      if (!shot.combined) return;
      removeOne(game.world.used.round, id);
      if (!isUsed(game, 'round', id)) endLasting(game, id);
    },
  },
});
