import type { DirectPath } from '../api/play/direct-path';
import type { Action } from '../kernel/action';
import { type Batch, isBatch } from '../kernel/batch';
import { type Chance, randomBelow, seedRandom } from '../kernel/random';

const sizeOf = (entry: Action | Batch<Action>) => (isBatch(entry) ? entry.size : 1);

function actionAt(entries: readonly (Action | Batch<Action>)[], index: number): Action | undefined {
  let left = index;
  for (const entry of entries) {
    if (left < sizeOf(entry)) return isBatch(entry) ? entry.at(left) : entry;
    left -= sizeOf(entry);
  }
  return undefined;
}

/** Picks evenly among the legal actions, without making or checking them all. */
export function randomAction(table: DirectPath, chance: Chance): Action | undefined {
  const entries = table.batches();
  const size = entries.reduce((sum, entry) => sum + sizeOf(entry), 0);
  const refused: number[] = [];
  while (refused.length < size) {
    let index = randomBelow(chance, size - refused.length);
    let passed = 0;
    for (; index >= (refused[passed] ?? Infinity); passed++) index++;
    const action = actionAt(entries, index);
    if (action && !table.check(action)) return action;
    refused.splice(passed, 0, index);
  }
  return undefined;
}

export const chanceOf = (seed: number): Chance => ({ rng: seedRandom(seed) });
