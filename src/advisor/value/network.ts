import { FEATURES, PRIORS } from './features';

/**
 * The evaluation is a small network. Each part of a position (a track, the town, the stores) turns its features into
 * a share of `SHARE` numbers, directly and through `INNER` units. The shares add up: the first number is log-odds of
 * winning, and the others pass through a last layer that lets the parts bear on each other.
 */
export const SHARE = 13;
export const INNER = 19;
export const ROW = SHARE + INNER;

/** As stored: by feature, so that a new feature starts from its prior and the others keep what they have learned. */
export interface Weights {
  features: Record<string, number[] | undefined>;
  inner: number[];
  last: number[];
}

export const UNTUNED: Weights = { features: {}, inner: [], last: [] };

export class Network {
  readonly features = new Float64Array(FEATURES.length * ROW);
  readonly inner = new Float64Array(INNER * SHARE);
  readonly last = new Float64Array(SHARE);

  constructor(weights: Weights) {
    FEATURES.forEach((name, index) => {
      this.features.set(weights.features[name] ?? [PRIORS[index] ?? 0], index * ROW);
    });
    this.inner.set(weights.inner);
    this.last.set(weights.last);
  }

  /** Fills `row`, which must be 0s, with the share of the features from `first` to `end`, then their inner units. */
  weigh(indexes: Uint8Array, values: Float32Array, first: number, end: number, row: Float64Array): void {
    const { features, inner } = this;
    for (let at = first; at < end; at++) {
      const start = (indexes[at] ?? 0) * ROW;
      const value = values[at] ?? 0;
      for (let unit = 0; unit < ROW; unit++) row[unit] = (row[unit] ?? 0) + value * (features[start + unit] ?? 0);
    }
    for (let from = 0; from < INNER; from++) {
      const value = row[SHARE + from] ?? 0;
      if (value <= 0) continue;
      for (let unit = 0; unit < SHARE; unit++) row[unit] = (row[unit] ?? 0) + value * (inner[from * SHARE + unit] ?? 0);
    }
  }

  /** The log-odds for the sum of all shares. */
  conclude(sum: Float64Array): number {
    let worth = sum[0] ?? 0;
    for (let unit = 1; unit < SHARE; unit++) worth += Math.max(0, sum[unit] ?? 0) * (this.last[unit] ?? 0);
    return worth;
  }

  copy(): Network {
    const copy = new Network(UNTUNED);
    copy.features.set(this.features);
    copy.inner.set(this.inner);
    copy.last.set(this.last);
    return copy;
  }

  toWeights(): Weights {
    const rounded = (values: Float64Array) => [...values].map((value) => Math.round(value * 1e4) / 1e4);
    const rows = FEATURES.map((name, index) => [name, rounded(this.features.subarray(index * ROW, (index + 1) * ROW))]);
    return { features: Object.fromEntries(rows), inner: rounded(this.inner), last: rounded(this.last) };
  }
}

export const chanceFrom = (worth: number): number => 1 / (1 + Math.exp(-worth));
