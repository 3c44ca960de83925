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
  text: "In the Action Phase: gain 2 Ammo and 1 Supply. For one shot this round, everyone on the shooter's space fires together, with their Strengths added up. The rumor is good for two plays.",
  ruling:
    'Only units that have a legal shot at the same Zed join in, each with its Gunfire Strength. You pay for one shooter. Nothing stops you from playing it twice in a round.',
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
