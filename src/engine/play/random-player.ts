import type { Action } from '../core/action';
import { must } from '../core/lists';
import type { Chance } from '../core/random';
import { randomBelow, seedRandom } from '../core/random';
import type { Simulation } from './simulation';

/** Picks evenly among the legal actions, without listing them all. */
export function randomAction(simulation: Simulation, chance: Chance): Action | undefined {
  const candidates = simulation.candidates();
  for (let left = candidates.length; left > 0; left--) {
    const index = randomBelow(chance, left);
    const action = must(candidates[index], 'a candidate');
    if (!simulation.check(action)) return action;
    candidates[index] = must(candidates[left - 1], 'a candidate');
  }
  return undefined;
}

export const chanceOf = (seed: number): Chance => ({ rng: seedRandom(seed) });
