import type { Action } from '../core/action';
import type { Chance } from '../core/random';
import { randomBelow, seedRandom } from '../core/random';
import { candidatesNow, type Simulation } from './simulation';

/** Picks evenly among the legal actions, without listing them all. */
export function randomAction(simulation: Simulation, chance: Chance): Action | undefined {
  const candidates = candidatesNow(simulation.game, simulation.decision);
  const refused: number[] = [];
  while (refused.length < candidates.size) {
    const index = randomBelow(chance, candidates.size);
    if (refused.includes(index)) continue;
    const action = candidates.at(index);
    if (!simulation.check(action)) return action;
    refused.push(index);
  }
  return undefined;
}

export const chanceOf = (seed: number): Chance => ({ rng: seedRandom(seed) });
