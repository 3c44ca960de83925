import { keptDice, throwDice } from '../kernel/dice';
import { announce, askTotal } from '../kernel/dispatch';
import type { Flow, Game } from '../kernel/game';
import { highest, must, total } from '../kernel/lists';
import type { RuleId } from '../kernel/refusal';
import { report } from '../kernel/report';
import type { Combat } from './combat/combat-report';
import type { Fight } from './combat/sides';
import type { Unit } from './world';

export interface RollSpec {
  rule: RuleId;
  purpose: string;
  /** The unit whose own roll it is. */
  unit?: Unit;
  fight?: Fight;
  /** The Gunfire attack that it decides. */
  shot?: Combat;
  /** It decides a fight, a shot or an ambush. */
  combat?: boolean;
  /** Dice rolled beyond those that count. */
  extra?: number;
  /** What a total would do. */
  outcome(sum: number, dice: readonly number[]): string;
  lowIsGood?: boolean;
  /** Its results differ in kind, so any of them may be the one that the players want. */
  unranked?: boolean;
  /** How good the dice that count are, where higher is not always better. */
  worth?(dice: readonly number[]): number;
}

export interface Roll {
  spec: RollSpec;
  /** How many dice count; the worst of the rest are dropped. */
  count: number;
  dice: number[];
}

/** The dice that count: the highest, unless dropping another die is worth more. */
export function countedDice({ count, spec }: Roll, dice: readonly number[]): number[] {
  const kept = keptDice(dice, count);
  if (dice.length === count || !spec.worth) return kept;
  const others = dice.map((_, dropped) => keptDice(dice.toSpliced(dropped, 1), count));
  return highest([kept, ...others], spec.worth)[0] ?? kept;
}

export function sayRoll(roll: Roll, dice = roll.dice): string {
  const kept = countedDice(roll, dice);
  return roll.spec.outcome(total(kept), kept);
}

export const extraDiceFor = (game: Game, unit: Unit, { fight, shot }: Pick<RollSpec, 'fight' | 'shot'> = {}): number =>
  askTotal(game, 'extraDice', { unit, fight, shooting: !!shot });

/** Throws all of a roll's dice, for the first time or again. */
export function castDice(game: Game, roll: Roll, count = roll.dice.length): void {
  roll.dice = throwDice(game, count);
  reportRoll(game, roll);
}

export function reportRoll(game: Game, roll: Roll, kept = 0): void {
  if (!game.witness) return;
  const { rule, purpose, unit, combat = false } = roll.spec;
  report(
    game,
    rule,
    { type: 'roll', dice: [...roll.dice], purpose, result: sayRoll(roll), combat, ...(kept > 0 && { kept }) },
    unit && [unit],
  );
}

export function* rollDice(game: Game, count: number, spec: RollSpec): Flow<number[]> {
  const roll: Roll = { spec, count, dice: [] };
  castDice(game, roll, count + (spec.extra ?? 0) + (spec.unit ? extraDiceFor(game, spec.unit, spec) : 0));
  yield* announce(game, 'rolled', roll);
  return countedDice(roll, roll.dice);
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
  return (yield* rollTotal(game, 1, { ...spec, outcome })) >= spec.needs;
}

/** Rolls 1 die, and gives the entry of `faces` for it. */
export function* rollOn<Result>(
  game: Game,
  faces: readonly [Result, Result, Result, Result, Result, Result],
  spec: Omit<RollSpec, 'outcome'> & { says(result: Result): string },
): Flow<Result> {
  const resultOf = (die: number) => must(faces[die - 1], 'a face of the die');
  return resultOf(yield* rollTotal(game, 1, { ...spec, unranked: true, outcome: (die) => spec.says(resultOf(die)) }));
}
