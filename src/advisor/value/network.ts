import type { Hour } from '../sketch/hour';
import { type Assets, PRICES } from './assets';
import { FEATURES, HAZARDS, PRIORS } from './features';

/**
 * The evaluation is a small network. Each part of a position (a track, the town, the stores) turns its features into
 * a share of `SHARE` numbers, directly and through `INNER` units. The shares add up. One number is the hazard of the
 * next Zeds Phase, and the others make the log-odds of living through the rest: one directly, some as far as the
 * `Hour` calls for them, and those from `JOINT` on through a last layer that lets the parts bear on each other.
 */
export const [DIRECT, HAZARD, GATED, JOINT] = [0, 1, 2, 6];
export const SHARE = 16;
export const INNER = 32;
export const ROW = SHARE + INNER;

/** As stored: by feature, so that a new feature starts from its prior and the others keep what they have learned. */
export interface Weights {
  features: Record<string, number[] | undefined>;
  inner: number[];
  last: number[];
  prices: Record<string, number | undefined>;
}

export const UNTUNED: Weights = { features: {}, inner: [], last: [], prices: {} };

/** No Zeds Phase is quite safe. */
const SURPRISE = 0.005;

export class Network {
  readonly features = new Float64Array(FEATURES.length * ROW);
  readonly inner = new Float64Array(INNER * SHARE);
  readonly last = new Float64Array(SHARE);
  readonly prices: Float64Array;

  constructor(weights: Weights) {
    FEATURES.forEach((name, index) => {
      this.features.set(weights.features[name] ?? [PRIORS[index] ?? 0, HAZARDS.get(index) ?? 0], index * ROW);
    });
    this.inner.set(weights.inner);
    this.last.set(weights.last);
    this.prices = Float64Array.from(Object.entries(PRICES), ([name, prior]) => weights.prices[name] ?? prior);
  }

  /** Fills `row`, which must be 0s, with the share of the features from `first` to `end`, then their inner units. */
  weigh(indexes: Uint16Array, values: Float32Array, first: number, end: number, row: Float64Array): void {
    const { features, inner } = this;
    const startAt = (at: number) => (at < end ? (indexes[at] ?? 0) * ROW : 0);
    const valueAt = (at: number) => (at < end ? (values[at] ?? 0) : 0);
    // Four features at a time, since most of the work is reading and writing `row`.
    for (let at = first; at < end; at += 4) {
      const [a, b, c, d] = [startAt(at), startAt(at + 1), startAt(at + 2), startAt(at + 3)];
      const [ofA, ofB, ofC, ofD] = [valueAt(at), valueAt(at + 1), valueAt(at + 2), valueAt(at + 3)];
      for (let unit = 0; unit < ROW; unit++) {
        const early = ofA * (features[a + unit] ?? 0) + ofB * (features[b + unit] ?? 0);
        row[unit] = (row[unit] ?? 0) + early + ofC * (features[c + unit] ?? 0) + ofD * (features[d + unit] ?? 0);
      }
    }
    for (let from = 0; from < INNER; from++) {
      const value = row[SHARE + from] ?? 0;
      if (value <= 0) continue;
      for (let unit = 0; unit < SHARE; unit++) row[unit] = (row[unit] ?? 0) + value * (inner[from * SHARE + unit] ?? 0);
    }
  }

  /** The log-odds of living through the rest of the night, for the sum of all shares. */
  standing(sum: Float64Array, { gates }: Hour): number {
    let worth = sum[DIRECT] ?? 0;
    for (let unit = GATED; unit < JOINT; unit++) worth += (sum[unit] ?? 0) * (gates[unit - GATED] ?? 0);
    for (let unit = JOINT; unit < SHARE; unit++) worth += Math.max(0, sum[unit] ?? 0) * (this.last[unit] ?? 0);
    return worth;
  }

  /** The log-odds of winning. */
  conclude(sum: Float64Array, hour: Hour): number {
    const later = hour.rest * Math.log1p(Math.exp(-this.standing(sum, hour)));
    return -Math.log(Math.expm1(SURPRISE + Math.max(0, sum[HAZARD] ?? 0) + later));
  }

  /** The log-odds that assets add. */
  appraise({ amounts, fixed }: Assets): number {
    return amounts.reduce((sum, amount, at) => sum + amount * (this.prices[at] ?? 0), fixed);
  }

  copy(): Network {
    const copy = new Network(UNTUNED);
    copy.features.set(this.features);
    copy.inner.set(this.inner);
    copy.last.set(this.last);
    copy.prices.set(this.prices);
    return copy;
  }

  toWeights(): Weights {
    const rounded = (values: Float64Array) => [...values].map((value) => Math.round(value * 1e4) / 1e4);
    const rows = FEATURES.map((name, index) => [name, rounded(this.features.subarray(index * ROW, (index + 1) * ROW))]);
    const prices = Object.keys(PRICES).map((name, at) => [name, rounded(this.prices)[at]]);
    return {
      features: Object.fromEntries(rows),
      inner: rounded(this.inner),
      last: rounded(this.last),
      prices: Object.fromEntries(prices),
    };
  }
}

export const chanceFrom = (worth: number): number => 1 / (1 + Math.exp(-worth));

/** Keeps the log-odds of a sure win finite. */
const NEARLY_SURE = 0.9999;

export const worthFrom = (chance: number): number => -Math.log(1 / Math.min(NEARLY_SURE, chance) - 1);
