import { ask } from '../../kernel/dispatch';
import { count } from '../../kernel/english';
import type { Flow, Game, Said } from '../../kernel/game';
import { unique } from '../../kernel/lists';
import type { RuleId } from '../../kernel/refusal';
import { report } from '../../kernel/report';
import { chooseUnit } from '../questions';
import { isAwake, isFighter, isInPlay, isSpreader, isVehicle, isVillagers } from '../roles';
import { rollDice } from '../rolls';
import { hitsToKill, stillAt } from '../units';
import type { Unit } from '../world';
import { kill } from './death';

function* prevents(game: Game, unit: Unit, protections: readonly Said<number[]>[]): Flow<boolean> {
  const isPrevented = (dice: readonly number[]) =>
    protections.some(({ value }, index) => value.includes(dice[index] ?? 0));
  const dice = yield* rollDice(game, protections.length, {
    rule: protections[0]?.rule ?? 'hits.tenacious',
    purpose: unique(protections.map(({ name }) => name)).join(' and '),
    unit,
    outcome: (_, dice) => (isPrevented(dice) ? 'The Hit is prevented' : 'The Hit lands'),
    worth: (dice) => Number(isPrevented(dice) === isFighter(unit)),
  });
  return isPrevented(dice);
}

/** Hits beyond the one that kills are lost. */
export function* hit(game: Game, unit: Unit, hits: number, rule: RuleId): Flow {
  if (hits <= 0 || isVehicle(unit) || !isInPlay(unit)) return;
  if (unit.coma || isVillagers(unit)) return yield* kill(game, unit, rule);
  const fatal = hitsToKill(game, unit);
  const protections = ask(game, 'protection', unit);
  const atOnce = protections.length > 0 ? 1 : hits;
  for (let left = hits; left > 0 && unit.hits < fatal; left -= atOnce) {
    if (protections.length > 0 && (yield* prevents(game, unit, protections))) continue;
    const landed = Math.min(atOnce, fatal - unit.hits);
    unit.hits += landed;
    report(game, rule, { type: 'hits', hits: landed }, [unit]);
  }
  if (unit.hits >= fatal) yield* kill(game, unit, rule);
}

/** The players share Hits out among units that stand together, Spreaders last. */
export function* shareHits(game: Game, units: readonly Unit[], hits: number, rule: RuleId): Flow {
  const space = units[0]?.at;
  if (!space) return;
  for (let left = hits; left > 0; left--) {
    const standing = stillAt(units, space);
    const front = standing.some((unit) => !isSpreader(unit)) ? standing.filter((unit) => !isSpreader(unit)) : standing;
    const prompt = `Who takes the next Hit? ${count(left, 'Hit')} left to share out.`;
    const target = yield* chooseUnit(game, { rule, prompt, space, share: { given: hits - left, left } }, front);
    if (!target) return;
    if (standing.length === 1) return yield* hit(game, target, left, rule);
    yield* hit(game, target, 1, rule);
  }
}

/** The fighters that a Hit of the players' choice may fall on. */
export const fightersAwake = (game: Game): Unit[] =>
  game.world.units.filter((unit) => isFighter(unit) && isAwake(unit));
