import type { Game } from '../../../kernel/game';
import { total } from '../../../kernel/lists';
import { refuse } from '../../../kernel/refusal';
import { cannotAct } from '../../../rules/actions/actors';
import { aim, gunStrengthOf, noShot, type Shot } from '../../../rules/combat/gunfire';
import { endLasting, startLasting } from '../../../rules/lasting';
import { gain } from '../../../rules/resources';
import { fightersAt } from '../../../rules/units';
import { secureRumor } from '../rumor';

declare module '../../../rules/world' {
  interface RoundNotes {
    combinedShots?: number;
  }
}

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
  summary: 'Twice: gain 2 Ammo, 1 Supply and a combined shot.',
  text: 'In the Action Phase: gain 2 Ammo and 1 Supply. For one shot this round, the shooter may add the Strength of the units on its space, but only of those that are able to shoot. The rumor is good for two plays.',
  ruling:
    'Their shot has to be at the same Zed, and each adds its Gunfire Strength. You pay for one shooter. Nothing stops you from playing it twice in a round.',
  plays: 2,
  power: {
    *use(game) {
      gain(game, 'ammo', 2, id);
      gain(game, 'supplies', 1, id);
      game.world.thisRound.combinedShots = (game.world.thisRound.combinedShots ?? 0) + 1;
      startLasting(game, { kind: 'rumor', id, until: 'round' });
    },
  },
  hooks: {
    combinedFire: (game, shot) => (game.world.thisRound.combinedShots ? helpersStrength(game, shot) : NOT_READY),
    *shotFired(game, { shot }) {
      if (!shot.combined) return;
      const { combinedShots = 1, ...others } = game.world.thisRound;
      game.world.thisRound = combinedShots > 1 ? { ...others, combinedShots: combinedShots - 1 } : others;
      if (combinedShots === 1) endLasting(game, id);
    },
  },
});
