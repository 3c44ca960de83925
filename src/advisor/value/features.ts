/** The names of all features, in the order of their indexes. */
export const FEATURES: string[] = [];
/** What each feature is taken to be worth before any game is played, in log-odds of winning. */
export const PRIORS: number[] = [];

export function feature(name: string, prior = 0): number {
  PRIORS.push(prior);
  return FEATURES.push(name) - 1;
}

/** One feature for each of several cases. The result is the index of the first. */
export const featureRow = (name: string, priors: readonly number[]): number =>
  priors.map((prior, index) => feature(`${name}${index}`, prior))[0] ?? 0;

const MOST_READ = 1024;

/** The features that are not 0, in the order in which they were read. */
export class Reading {
  readonly indexes = new Uint8Array(MOST_READ);
  readonly values = new Float32Array(MOST_READ);
  length = 0;

  add(index: number, value: number): void {
    if (value === 0) return;
    this.indexes[this.length] = index;
    this.values[this.length++] = value;
  }
}
