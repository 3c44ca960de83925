import type { Game } from './game';
import type { Happening } from './happening';
import { unique } from './lists';
import type { RuleId } from './refusal';

interface Located {
  id: string;
  at: string;
}

export function report(
  game: Game,
  rule: RuleId,
  happening: Happening,
  units: readonly Located[] = [],
  spaces?: readonly string[],
): void {
  game.witness?.({
    rule,
    units: units.map((unit) => unit.id),
    spaces: unique(spaces ?? units.map((unit) => unit.at)),
    ...happening,
  });
}

/** Reports what only its own rule can put into words. */
export function tell(
  game: Game,
  rule: RuleId,
  says: string,
  units?: readonly Located[],
  spaces?: readonly string[],
): void {
  report(game, rule, { type: 'effect', says }, units, spaces);
}

/** As `tell`, for something that was hidden or drawn at random, so that undo stops here. */
export function disclose(game: Game, rule: RuleId, says: string, units?: readonly Located[]): void {
  report(game, rule, { type: 'effect', says, secret: true }, units);
}
