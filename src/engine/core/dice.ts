import type { Fight } from '../combat/fight';
import type { Combat } from './combat-report';
import { andThen, done } from './done';
import type { Flow, Game } from './game';
import type { Happening } from './happenings';
import { announce, askTotal } from './listeners';
import { highest, must, removeOne, total } from './lists';
import { randomBelow } from './random';
import { report } from './report';
import type { RuleId } from './words';
import type { Unit } from './world';

export interface RollSpec {
  rule: RuleId;
  purpose: string;
  /** The unit whose own roll it is. */
  unit?: Unit;
  fight?: Fight;
  /** The Gunfire attack that it decides. */
  shot?: Combat;
  /** Dice rolled beyond those that count. */
  extra?: number;
  /** What a total would do. */
  outcome(sum: number, dice: readonly number[]): string;
  lowIsGood?: boolean;
  /** How good the dice that count are, where higher is not always better. */
  worth?(dice: readonly number[]): number;
}

export interface Roll {
  spec: RollSpec;
  /** How many dice count; the worst of the rest are dropped. */
  count: number;
  dice: number[];
}

/** Among fixed dice, one that is left to chance. */
export const RANDOM_DIE = 0;

function throwDice({ world }: Game, count: number): number[] {
  const dice: number[] = [];
  while (dice.length < count) dice.push(world.dice.shift() || randomBelow(world, 6) + 1);
  return dice;
}

export function keptDice(dice: readonly number[], count: number): number[] {
  const kept = dice.slice();
  while (kept.length > count) removeOne(kept, Math.min(...kept));
  return kept;
}

/** The dice that count: the highest, unless dropping another die is worth more. */
export function countedDice({ count, spec }: Roll, dice: readonly number[]): number[] {
  const kept = keptDice(dice, count);
  if (dice.length === count || !spec.worth) return kept;
  const others = dice.map((_, dropped) => keptDice(dice.toSpliced(dropped, 1), count));
  return highest([kept, ...others], spec.worth)[0] ?? kept;
}

export function outcomeOf(roll: Roll, dice = roll.dice): string {
  const kept = countedDice(roll, dice);
  return roll.spec.outcome(total(kept), kept);
}

export const extraDiceFor = (game: Game, unit: Unit, fight?: Fight): number =>
  askTotal(game, 'extraDice', { unit, fight });

/** Throws all of a roll's dice, for the first time or again. */
export function castDice(game: Game, roll: Roll, count = roll.dice.length): void {
  roll.dice = throwDice(game, count);
  if (!game.witness) return;
  const { rule, purpose, unit } = roll.spec;
  const happening: Happening = { type: 'roll', dice: [...roll.dice], purpose, result: outcomeOf(roll) };
  report(game, rule, happening, unit && [unit]);
}

export function rollDice(game: Game, count: number, spec: RollSpec): Flow<number[]> {
  const roll: Roll = { spec, count, dice: [] };
  castDice(game, roll, count + (spec.extra ?? 0) + (spec.unit ? extraDiceFor(game, spec.unit, spec.fight) : 0));
  return andThen(announce(game, 'rolled', roll), () => done(countedDice(roll, roll.dice)));
}

export function* rollTotal(game: Game, count: number, spec: RollSpec): Flow<number> {
  return total(yield* rollDice(game, count, spec));
}

/** Rolls 1 die, and says whether it reached `needs`. */
export function* rollFor(
  game: Game,
  spec: Omit<RollSpec, 'outcome'> & { needs: number; success: string; failure: string },
): Flow<boolean> {
  const outcome = (sum: number) => (sum >= spec.needs ? spec.success : spec.failure);
  return (yield* rollTotal(game, 1, Object.assign({ outcome }, spec))) >= spec.needs;
}

/** Rolls 1 die, and gives the entry of `faces` for it. */
export function* rollOn<Result>(
  game: Game,
  faces: readonly [Result, Result, Result, Result, Result, Result],
  spec: Omit<RollSpec, 'outcome'> & { says(result: Result): string },
): Flow<Result> {
  const resultOf = (die: number) => must(faces[die - 1], 'a face of the die');
  return resultOf(yield* rollTotal(game, 1, { ...spec, outcome: (die) => spec.says(resultOf(die)) }));
}
