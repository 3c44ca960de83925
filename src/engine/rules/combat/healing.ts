import { askFirst, askTotal } from '../../kernel/dispatch';
import type { Flow, Game } from '../../kernel/game';
import type { RuleId } from '../../kernel/refusal';
import { report, tell } from '../../kernel/report';
import { chooseUnit } from '../questions';
import { lowerInfection } from '../resources';
import { hitsToKill, nameOf, unitsAt } from '../units';
import type { Unit } from '../world';

export const isHurt = (unit: Unit): boolean => unit.hits > 0 || unit.coma;
export const isCurable = (game: Game, unit: Unit): boolean => isHurt(unit) && !askFirst(game, 'beyondHealing', unit);
export const canBeHealed = (game: Game, unit: Unit): boolean => isCurable(game, unit) && !unit.thisRound.healed;

/** Ends a coma or removes 1 Hit, and no more. */
export function mend(game: Game, unit: Unit, rule: RuleId): void {
  unit.hits = (unit.coma ? hitsToKill(game, unit) : unit.hits) - 1;
  unit.coma = false;
  report(game, rule, { type: 'heal' }, [unit]);
}

export const cureOfHeal = (game: Game): number => 1 + askTotal(game, 'healBonus', null);

/** A card's Heal, which is outside the limit of one a round. */
export function mendAndDisinfect(game: Game, unit: Unit, rule: RuleId): void {
  mend(game, unit, rule);
  lowerInfection(game, cureOfHeal(game), rule);
}

/** A unit's one Heal of the round. */
export function heal(game: Game, unit: Unit, rule: RuleId, lowersInfection = true): void {
  unit.thisRound.healed = true;
  if (lowersInfection) mendAndDisinfect(game, unit, rule);
  else mend(game, unit, rule);
}

export function* healOneOf(game: Game, patients: readonly Unit[], rule: RuleId, lowersInfection = true): Flow {
  const patient = yield* chooseUnit(game, { rule, prompt: 'Who is healed?' }, patients);
  if (patient) heal(game, patient, rule, lowersInfection);
}

export const patientsInBeds = (game: Game): Unit[] =>
  unitsAt(game, 'hospital').filter((unit) => canBeHealed(game, unit));

export function restore(game: Game, unit: Unit, rule: RuleId): void {
  if (!isCurable(game, unit)) return;
  unit.hits = 0;
  unit.coma = false;
  tell(game, rule, `${nameOf(game, unit)}: back to full Strength.`, [unit]);
}
