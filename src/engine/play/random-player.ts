import type { Action } from '../core/action';
import type { Chance } from '../core/random';
import { randomBelow, seedRandom } from '../core/random';
import { candidatesNow, type Simulation } from './simulation';

/** Picks evenly among the legal actions, without listing them all. */
export function randomAction(simulation: Simulation, chance: Chance): Action | undefined {
  const candidates = candidatesNow(simulation.game, simulation.decision);
  // The last candidate takes the place of one that was refused.
  const refused: number[] = [];
  const standingAt = (place: number) =>
    refused.reduceRight((index, gap, turn) => (index === gap ? candidates.size - 1 - turn : index), place);
  for (let left = candidates.size; left > 0; left--) {
    const place = randomBelow(chance, left);
    const action = candidates.at(standingAt(place));
    if (!simulation.check(action)) return action;
    refused.push(place);
  }
  return undefined;
}

export const chanceOf = (seed: number): Chance => ({ rng: seedRandom(seed) });
