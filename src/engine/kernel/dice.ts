import type { Game } from './game';
import { removeOne } from './lists';
import { randomBelow } from './random';

/** Among fixed dice, one that is left to chance. */
export const RANDOM_DIE = 0;

export function throwDice({ world }: Game, count: number): number[] {
  const dice: number[] = [];
  while (dice.length < count) dice.push(world.dice.shift() || randomBelow(world, 6) + 1);
  return dice;
}

export function keptDice(dice: readonly number[], count: number): number[] {
  const kept = dice.slice();
  while (kept.length > count) removeOne(kept, Math.min(...kept));
  return kept;
}
