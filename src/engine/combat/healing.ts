import { chooseUnit } from '../core/choose';
import type { Flow, Game } from '../core/game';
import { askTotal } from '../core/listeners';
import { report, tell } from '../core/report';
import { lowerInfection } from '../core/resources';
import { hitsToKill, nameOf, unitsAt } from '../core/units';
import type { RuleId } from '../core/words';
import type { Unit } from '../core/world';

export const isHurt = (unit: Unit): boolean => unit.hits > 0 || unit.coma;
export const canBeHealed = (unit: Unit): boolean => isHurt(unit) && !unit.thisRound.includes('healed');

/** Ends a coma or removes 1 Hit, and no more. */
export function mend(game: Game, unit: Unit, rule: RuleId): void {
  unit.hits = (unit.coma ? hitsToKill(game, unit) : unit.hits) - 1;
  unit.coma = false;
  report(game, rule, { type: 'heal' }, [unit]);
}

/** A card's Heal, which is outside the limit of one a round. */
export function mendAndDisinfect(game: Game, unit: Unit, rule: RuleId): void {
  mend(game, unit, rule);
  lowerInfection(game, 1 + askTotal(game, 'healBonus', null), rule);
}

/** A unit's one Heal of the round. */
export function heal(game: Game, unit: Unit, rule: RuleId, lowersInfection = true): void {
  unit.thisRound.push('healed');
  if (lowersInfection) mendAndDisinfect(game, unit, rule);
  else mend(game, unit, rule);
}

export function* healOneOf(game: Game, patients: readonly Unit[], rule: RuleId, lowersInfection = true): Flow {
  const patient = yield* chooseUnit(game, { rule, prompt: 'Who is healed?' }, patients);
  if (patient) heal(game, patient, rule, lowersInfection);
}

export const patientsInBeds = (game: Game): Unit[] => unitsAt(game, 'hospital').filter(canBeHealed);

export function restore(game: Game, unit: Unit, rule: RuleId): void {
  if (!isHurt(unit)) return;
  unit.hits = 0;
  unit.coma = false;
  tell(game, rule, `${nameOf(game, unit)}: back to full Strength.`, [unit]);
}
