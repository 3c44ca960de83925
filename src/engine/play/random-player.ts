import type { Action } from '../core/action';
import type { Chance } from '../core/random';
import { drawFrom, seedRandom } from '../core/random';
import type { Simulation } from './simulation';

/** Picks evenly among the legal actions, without listing them all. */
export function randomAction(simulation: Simulation, chance: Chance): Action | undefined {
  const candidates = simulation.candidates();
  for (let action = drawFrom(chance, candidates); action; action = drawFrom(chance, candidates)) {
    if (!simulation.check(action)) return action;
  }
  return undefined;
}

export const chanceOf = (seed: number): Chance => ({ rng: seedRandom(seed) });
