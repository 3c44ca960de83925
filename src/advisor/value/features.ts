/** The names of all features, in the order of their indexes. */
export const FEATURES: string[] = [];
/** What each feature is taken to be worth before any game is played, in log-odds of winning. */
export const PRIORS: number[] = [];

/** Priors are written in a unit in which an Action is worth about 0.1. */
const PRIOR_UNIT = 0.5;

export function feature(name: string, prior = 0): number {
  PRIORS.push(prior * PRIOR_UNIT);
  return FEATURES.push(name) - 1;
}

/** The features that no move can change. They only set the level of the estimate, so tuning leaves them free. */
export const CIRCUMSTANCES = new Set<number>();

export function circumstance(name: string, prior = 0): number {
  CIRCUMSTANCES.add(FEATURES.length);
  return feature(name, prior);
}

/** The features that tell of a defeat in the next Zeds Phase, each with the share of it that is taken to come true. */
export const HAZARDS = new Map<number, number>();

export function hazard(name: string, share: number, prior = 0): number {
  HAZARDS.set(FEATURES.length, share);
  return feature(name, prior);
}

/** One feature for each of several cases. The result is the index of the first. */
export const featureRow = (name: string, priors: readonly number[], add = feature): number =>
  priors.map((prior, index) => add(`${name}${index}`, prior))[0] ?? 0;

/** One feature for each space of a track, its Start space included. */
export const spotRow = (name: string): number => featureRow(name, [0, 0, 0, 0, 0, 0, 0, 0, 0]);

const MOST_READ = 1024;

/** The features that are not 0, in the order in which they were read. */
export class Reading {
  readonly indexes = new Uint16Array(MOST_READ);
  readonly values = new Float32Array(MOST_READ);
  length = 0;

  add(index: number, value: number): void {
    if (value === 0) return;
    this.indexes[this.length] = index;
    this.values[this.length++] = value;
  }
}
