import type { Game } from './game';
import type { Happening } from './happenings';
import { NONE, unique } from './lists';
import type { Place, RuleId } from './words';
import type { Unit } from './world';

export function report(
  game: Game,
  rule: RuleId,
  happening: Happening,
  units: readonly Unit[] = NONE,
  spaces?: readonly Place[],
): void {
  game.witness?.({
    rule,
    units: units.map((unit) => unit.id),
    spaces: unique(spaces ?? units.map((unit) => unit.at)),
    ...happening,
  });
}

/** Reports what only its own rule can put into words. */
export function tell(game: Game, rule: RuleId, says: string, units?: readonly Unit[], spaces?: readonly Place[]): void {
  report(game, rule, { type: 'effect', says }, units, spaces);
}

/** As `tell`, for something that was hidden or drawn at random, so that undo stops here. */
export function disclose(game: Game, rule: RuleId, says: string, units?: readonly Unit[]): void {
  report(game, rule, { type: 'effect', says, secret: true }, units);
}
