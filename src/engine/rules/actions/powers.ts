import type { Game } from '../../kernel/game';
import { type Refusal, type RuleId, refuse } from '../../kernel/refusal';
import type { Power } from '../definitions';
import { wrongPhase } from './actors';

function mistimed(game: Game, { when }: Pick<Power, 'when'>, rule: RuleId): Refusal | null {
  if (when === 'prfn') return game.world.phase === 'prfn' ? null : refuse(rule, 'That is for the PRFN phase.');
  return when ? null : wrongPhase(game, rule);
}

/** `timingRule` is cited when only the moment is wrong. */
export function cannotUse<Self>(
  game: Game,
  power: Power<Self>,
  self: Self,
  rule: RuleId,
  timingRule = rule,
): Refusal | null {
  const refusal = mistimed(game, power, timingRule);
  if (refusal) return refusal;
  const problem = power.check?.(game, self);
  return problem ? refuse(rule, problem) : null;
}
