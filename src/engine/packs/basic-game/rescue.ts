import { announce, askTotal } from '../../kernel/dispatch';
import type { Flow, Game } from '../../kernel/game';
import { bury, revive } from '../../rules/combat/death';
import { isCivilians } from '../../rules/roles';
import { rollFor } from '../../rules/rolls';
import { fullSideHits } from '../../rules/units';
import type { Unit } from '../../rules/world';

const rule = 'basic.save';

/** With no Hospital, a fighter who is saved walks back into Town Center. */
export function* rollToRescue(game: Game, unit: Unit): Flow {
  const from = unit.at;
  const extra = askTotal(game, 'saveDice', unit);
  const spec = { rule, purpose: 'Saving roll', unit, extra, needs: 4, success: 'Saved', failure: 'Lost' };
  if (!(yield* rollFor(game, spec))) return yield* bury(game, unit, rule);
  unit.defiant = false;
  revive(game, unit, isCivilians(unit) ? fullSideHits(game, unit) : 0, rule);
  yield* announce(game, 'fallen', { unit, from });
}
