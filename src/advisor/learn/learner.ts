import { mean } from '../mean';
import { CIRCUMSTANCES, HAZARDS, PRIORS } from '../value/features';
import { chanceFrom, DIRECT, GATED, HAZARD, INNER, JOINT, Network, ROW, SHARE, type Weights } from '../value/network';
import type { Example, Lesson } from './record';
import type { Trial } from './trial';

export interface Schedule {
  rate: number;
  /** The λ of TD(λ): how far a position learns from the rest of its game, and not only from the next position. */
  lambda: number;
  /** How hard each weight is pulled back to its prior. */
  decay: number;
  /** How much more a trial counts than a position of a game. */
  trust: number;
}

const MOST_PARTS = 7;
const AVERAGING = 0.004;

/** Without this, positions that are nearly won or lost would hardly be learned. */
const emphasisAt = (chance: number): number => 0.5 / Math.sqrt(chance * (1 - chance) + 0.02);

/** One array of weights, with its gradient and what Adam remembers of it. */
class Layer {
  readonly gradient: Float64Array;
  readonly priors: Float64Array;
  readonly pulls: Float64Array;
  /** The weights that stay 0. */
  readonly fixed = new Set<number>();
  private readonly momentum: Float64Array;
  private readonly scale: Float64Array;

  constructor(
    private readonly weights: Float64Array,
    private readonly average: Float64Array,
  ) {
    const blank = () => new Float64Array(weights.length);
    [this.gradient, this.priors, this.momentum, this.scale] = [blank(), blank(), blank(), blank()];
    this.pulls = blank().fill(1);
  }

  step({ rate, decay }: Schedule, steps: number, examples: number): void {
    const { weights, average, gradient, priors, pulls, momentum, scale } = this;
    const warmth = Math.sqrt(1 - 0.999 ** steps) * Math.min(1, steps / 50);
    for (const at of this.fixed) gradient[at] = 0;
    for (let at = 0; at < weights.length; at++) {
      const weight = weights[at] ?? 0;
      const slope = (gradient[at] ?? 0) / examples + decay * (pulls[at] ?? 0) * (weight - (priors[at] ?? 0));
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

/** Fits the evaluation to played games by temporal differences. */
export class Learner {
  /** A running average of the weights, which plays more steadily than the latest ones. */
  readonly average: Network;
  private readonly network: Network;
  private readonly features: Layer;
  private readonly inner: Layer;
  private readonly last: Layer;
  private readonly rows = Array.from({ length: MOST_PARTS }, () => new Float64Array(ROW));
  private readonly sum = new Float64Array(SHARE);
  private readonly blame = new Float64Array(ROW);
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
    PRIORS.forEach((prior, index) => {
      this.features.priors[index * ROW] = prior;
      if (CIRCUMSTANCES.has(index)) this.features.pulls[index * ROW] = 0;
      const hazard = HAZARDS.get(index);
      if (hazard) this.features.priors[index * ROW + HAZARD] = hazard;
      else this.features.fixed.add(index * ROW + HAZARD);
    });
    for (let from = 0; from < INNER; from++) this.inner.fixed.add(from * SHARE + HAZARD);
  }

  private predict({ indexes, values, ends, hour, assets }: Example, luck = 0): number {
    const { sum } = this;
    sum.fill(0);
    ends.forEach((end, part) => {
      const row = this.rows[part]?.fill(0);
      if (!row) return;
      this.network.weigh(indexes, values, ends[part - 1] ?? 0, end, row);
      for (let unit = 0; unit < SHARE; unit++) sum[unit] = (sum[unit] ?? 0) + (row[unit] ?? 0);
    });
    return chanceFrom(this.network.conclude(sum, hour) + assets + luck);
  }

  /** Follows `predict` for the same example. */
  private correct({ indexes, values, ends, hour }: Example, error: number): void {
    const { sum, blame, network } = this;
    const [features, inner, last] = [this.features.gradient, this.inner.gradient, this.last.gradient];
    // The log-odds of a game that is nearly won hang on very little, which must not drown all other lessons.
    const lever = error / Math.max(0.1, chanceFrom(-network.conclude(sum, hour)));
    const direct = lever * hour.rest * chanceFrom(-network.standing(sum, hour));
    blame[DIRECT] = direct;
    blame[HAZARD] = -lever;
    for (let unit = GATED; unit < JOINT; unit++) blame[unit] = direct * (hour.gates[unit - GATED] ?? 0);
    for (let unit = JOINT; unit < SHARE; unit++) {
      const value = Math.max(0, sum[unit] ?? 0);
      last[unit] = (last[unit] ?? 0) + direct * value;
      blame[unit] = value > 0 ? direct * (network.last[unit] ?? 0) : 0;
    }
    ends.forEach((end, part) => {
      for (let from = 0; from < INNER; from++) {
        const value = this.rows[part]?.[SHARE + from] ?? 0;
        let passed = 0;
        for (let unit = 0, at = from * SHARE; value > 0 && unit < SHARE; unit++, at++) {
          inner[at] = (inner[at] ?? 0) + value * (blame[unit] ?? 0);
          passed += (network.inner[at] ?? 0) * (blame[unit] ?? 0);
        }
        blame[SHARE + from] = passed;
      }
      for (let at = ends[part - 1] ?? 0; at < end; at++) {
        const start = (indexes[at] ?? 0) * ROW;
        const value = values[at] ?? 0;
        for (let unit = 0; unit < ROW; unit++) {
          features[start + unit] = (features[start + unit] ?? 0) + value * (blame[unit] ?? 0);
        }
      }
    });
  }

  private studyGame({ examples, outcome }: Lesson, lambda: number): void {
    let target = outcome;
    for (const example of examples.toReversed()) {
      const chance = this.predict(example);
      this.correct(example, emphasisAt(chance) * (chance - target));
      target = lambda * target + (1 - lambda) * chance;
    }
  }

  /** Only the differences within a trial count: what all its variants share is luck. */
  private studyTrial(trial: Trial, trust: number): void {
    const chances = trial.map(({ before }) => this.predict(before));
    const errors = trial.map(({ after }, index) => {
      const target = typeof after === 'number' ? after : this.predict(after.example, after.luck);
      return (chances[index] ?? 0) - target;
    });
    const [shared, weight] = [mean(errors), trust * emphasisAt(mean(chances))];
    trial.forEach(({ before }, index) => {
      this.predict(before);
      this.correct(before, weight * ((errors[index] ?? 0) - shared));
    });
  }

  /** One step of learning. */
  study(lessons: readonly Lesson[], trials: readonly Trial[], schedule: Schedule): void {
    for (const lesson of lessons) this.studyGame(lesson, schedule.lambda);
    for (const trial of trials) this.studyTrial(trial, schedule.trust);
    const count = lessons.reduce((sum, { examples }) => sum + examples.length, 0);
    this.steps++;
    for (const layer of [this.features, this.inner, this.last]) layer.step(schedule, this.steps, Math.max(1, count));
  }
}
