import type { Simulation } from '../api/play/simulate';
import type { Action } from '../kernel/action';
import { type Chance, drawFrom, seedRandom } from '../kernel/random';

/** Picks evenly among the legal actions, without checking them all. */
export function randomAction(table: Pick<Simulation, 'candidates' | 'check'>, chance: Chance): Action | undefined {
  const candidates = table.candidates();
  let action = drawFrom(chance, candidates);
  while (action && table.check(action)) action = drawFrom(chance, candidates);
  return action;
}

export const chanceOf = (seed: number): Chance => ({ rng: seedRandom(seed) });
