import { total } from '../../engine/app';
import { CIRCUMSTANCES, FEATURES, HAZARDS } from '../value/features';
import {
  chanceFrom,
  DIRECT,
  GATED,
  HAZARD,
  INNER,
  JOINT,
  Network,
  ROW,
  SHARE,
  type Weights,
  worthFrom,
} from '../value/network';
import type { Example, Lesson, Sheet } from './record';
import type { Trial } from './trial';

export interface Schedule {
  rate: number;
  /** The λ of TD(λ): how far a position learns from the rest of its game, and not only from the next position. */
  lambda: number;
  /** How hard each weight is pulled back to where it started. */
  decay: number;
  /** How much more a trial counts than a position of a game. */
  trust: number;
}

const AVERAGING = 0.004;

/** Without this, positions that are nearly won or lost would hardly be learned. */
const emphasisAt = (chance: number): number => 0.5 / Math.sqrt(chance * (1 - chance) + 0.02);

/** A variant that differs much from its trial's first, or that may lose at once, comes out several times as noisily. */
const steadinessOf = (difference: number, hazard: number): number =>
  1 / (1 + (difference / 0.2) ** 2 + 40 * Math.max(0, Math.min(0.1, hazard)));

function addShare(sum: Float64Array, share: Float64Array | undefined): void {
  for (let unit = 0; share && unit < SHARE; unit++) sum[unit] = (sum[unit] ?? 0) + (share[unit] ?? 0);
}

/** One array of weights, with its gradient and what Adam remembers of it. */
class Layer {
  readonly gradient: Float64Array;
  readonly pulls: Float64Array;
  /** The weights that stay 0. */
  readonly fixed = new Set<number>();
  private readonly start: Float64Array;
  private readonly momentum: Float64Array;
  private readonly scale: Float64Array;

  constructor(
    private readonly weights: Float64Array,
    private readonly average: Float64Array,
  ) {
    const blank = () => new Float64Array(weights.length);
    [this.gradient, this.momentum, this.scale] = [blank(), blank(), blank()];
    this.start = weights.slice();
    this.pulls = blank().fill(1);
  }

  get arrays(): Float64Array[] {
    return [this.weights, this.average, this.start, this.momentum, this.scale];
  }

  step({ rate, decay }: Schedule, steps: number, examples: number): void {
    const { weights, average, gradient, start, pulls, momentum, scale } = this;
    const warmth = Math.sqrt(1 - 0.999 ** steps) * Math.min(1, steps / 50);
    for (const at of this.fixed) gradient[at] = 0;
    for (let at = 0; at < weights.length; at++) {
      const weight = weights[at] ?? 0;
      const slope = (gradient[at] ?? 0) / examples + decay * (pulls[at] ?? 0) * (weight - (start[at] ?? 0));
      const drift = 0.9 * (momentum[at] ?? 0) + 0.1 * slope;
      const size = 0.999 * (scale[at] ?? 0) + 0.001 * slope * slope;
      momentum[at] = drift;
      scale[at] = size;
      weights[at] = weight - (rate * warmth * drift) / (Math.sqrt(size) + 1e-5);
      average[at] = (average[at] ?? 0) + AVERAGING * (weight - (average[at] ?? 0));
    }
    gradient.fill(0);
  }
}

export interface LearnerMemory {
  steps: number;
  arrays: Float64Array[];
}

/** Fits the evaluation to played games by temporal differences. */
export class Learner {
  /** A running average of the weights, which plays more steadily than the latest ones. */
  readonly average: Network;
  private readonly network: Network;
  private readonly features: Layer;
  private readonly inner: Layer;
  private readonly last: Layer;
  private readonly prices: Layer;
  private readonly parts: { row: Float64Array; blame: Float64Array; blamed: boolean }[] = [];
  private readonly sum = new Float64Array(SHARE);
  private readonly share = new Float64Array(SHARE);
  private steps = 0;

  constructor(weights: Weights, random: () => number) {
    const network = new Network(weights);
    if (weights.last.length === 0) {
      const spread = (size: number) => (random() - 0.5) * size;
      network.features.set(network.features.map((weight, at) => (at % ROW >= JOINT ? spread(0.2) : weight)));
      network.inner.set(network.inner.map((_, at) => (at % SHARE >= JOINT ? spread(0.2) : 0)));
    }
    this.network = network;
    this.average = network.copy();
    this.features = new Layer(network.features, this.average.features);
    this.inner = new Layer(network.inner, this.average.inner);
    this.last = new Layer(network.last, this.average.last);
    this.prices = new Layer(network.prices, this.average.prices);
    FEATURES.forEach((_, index) => {
      if (CIRCUMSTANCES.has(index)) this.features.pulls[index * ROW] = 0;
      if (!HAZARDS.has(index)) this.features.fixed.add(index * ROW + HAZARD);
    });
    for (let from = 0; from < INNER; from++) this.inner.fixed.add(from * SHARE + HAZARD);
  }

  private get layers(): Layer[] {
    return [this.features, this.inner, this.last, this.prices];
  }

  /** All that it has learned, from which `resume` goes on exactly. */
  get memory(): LearnerMemory {
    return { steps: this.steps, arrays: this.layers.flatMap(({ arrays }) => arrays) };
  }

  resume({ steps, arrays }: LearnerMemory): void {
    this.steps = steps;
    for (const [at, array] of this.memory.arrays.entries()) array.set(arrays[at] ?? []);
  }

  /** Weighs every part of a sheet, for `predict` and `blame` to draw on. */
  private open({ indexes, values, ends }: Sheet): void {
    while (this.parts.length < ends.length)
      this.parts.push({ row: new Float64Array(ROW), blame: new Float64Array(ROW), blamed: false });
    ends.forEach((end, place) => {
      const part = this.parts[place];
      if (part) this.network.weigh(indexes, values, ends[place - 1] ?? 0, end, part.row.fill(0));
    });
  }

  private predict({ parts, hour, assets }: Example): number {
    const sum = this.sum.fill(0);
    for (const place of parts) addShare(sum, this.parts[place]?.row);
    return chanceFrom(this.network.conclude(sum, hour) + this.network.appraise(assets));
  }

  /** Follows `predict` for the same example, and lays the error at the door of its parts. */
  private blame({ parts, hour, assets }: Example, error: number): void {
    const { sum, share, network } = this;
    const [last, prices] = [this.last.gradient, this.prices.gradient];
    assets.amounts.forEach((amount, at) => {
      prices[at] = (prices[at] ?? 0) + error * amount;
    });
    // The log-odds of a game that is nearly won hang on very little, which must not drown all other lessons.
    const lever = error / Math.max(0.1, chanceFrom(-network.conclude(sum, hour)));
    const direct = lever * hour.rest * chanceFrom(-network.standing(sum, hour));
    share[DIRECT] = direct;
    share[HAZARD] = -lever;
    for (let unit = GATED; unit < JOINT; unit++) share[unit] = direct * (hour.gates[unit - GATED] ?? 0);
    for (let unit = JOINT; unit < SHARE; unit++) {
      const value = Math.max(0, sum[unit] ?? 0);
      last[unit] = (last[unit] ?? 0) + direct * value;
      share[unit] = value > 0 ? direct * (network.last[unit] ?? 0) : 0;
    }
    for (const place of parts) {
      const part = this.parts[place];
      if (!part) continue;
      addShare(part.blame, share);
      part.blamed = true;
    }
  }

  /** Passes the blame on to the weights. */
  private close({ indexes, values, ends }: Sheet): void {
    const [features, inner, weights] = [this.features.gradient, this.inner.gradient, this.network.inner];
    ends.forEach((end, place) => {
      const part = this.parts[place];
      if (!part?.blamed) return;
      const { row, blame } = part;
      for (let from = 0; from < INNER; from++) {
        const value = row[SHARE + from] ?? 0;
        let passed = 0;
        for (let unit = 0, at = from * SHARE; value > 0 && unit < SHARE; unit++, at++) {
          inner[at] = (inner[at] ?? 0) + value * (blame[unit] ?? 0);
          passed += (weights[at] ?? 0) * (blame[unit] ?? 0);
        }
        blame[SHARE + from] = passed;
      }
      for (let at = ends[place - 1] ?? 0; at < end; at++) {
        const start = (indexes[at] ?? 0) * ROW;
        const value = values[at] ?? 0;
        for (let unit = 0; unit < ROW; unit++) {
          features[start + unit] = (features[start + unit] ?? 0) + value * (blame[unit] ?? 0);
        }
      }
      blame.fill(0);
      part.blamed = false;
    });
  }

  private studyGame({ sheet, examples, outcome }: Lesson, lambda: number): void {
    this.open(sheet);
    let target = outcome;
    for (const example of examples.toReversed()) {
      const chance = this.predict(example);
      target ??= chance;
      this.blame(example, emphasisAt(chance) * (chance - target));
      target = lambda * target + (1 - lambda) * chance;
    }
    this.close(sheet);
  }

  /** Only the differences within a trial count: what all its variants share is luck. */
  private studyTrial({ sheet, variants }: Trial, trust: number): void {
    this.open(sheet);
    let plain: number | undefined;
    const results = variants.map(({ before, after }) => {
      const target = typeof after === 'number' ? after : this.predict(after);
      const chance = this.predict(before);
      plain ??= chance;
      const weight = steadinessOf(worthFrom(chance) - worthFrom(plain), this.sum[HAZARD] ?? 0);
      return { before, error: chance - target, weight };
    });
    const shared =
      total(results.map(({ error, weight }) => error * weight)) / total(results.map(({ weight }) => weight));
    for (const { before, error, weight } of results) {
      this.predict(before);
      this.blame(before, trust * emphasisAt(plain ?? 0) * weight * (error - shared));
    }
    this.close(sheet);
  }

  /** One step of learning. */
  study(lessons: readonly Lesson[], trials: readonly Trial[], schedule: Schedule): void {
    for (const lesson of lessons) this.studyGame(lesson, schedule.lambda);
    for (const trial of trials) this.studyTrial(trial, schedule.trust);
    const count = lessons.reduce((sum, { examples }) => sum + examples.length, 0);
    this.steps++;
    for (const layer of this.layers) layer.step(schedule, this.steps, Math.max(1, count));
    // A hazard below 0 on one track would hide a real one on another.
    const { features } = this.network;
    for (const index of HAZARDS.keys())
      features[index * ROW + HAZARD] = Math.max(0, features[index * ROW + HAZARD] ?? 0);
  }
}
