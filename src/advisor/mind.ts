import { type Action, PACKS } from '../engine/app';
import { Judge } from './value/judge';
import { Network } from './value/network';
import { SoberJudge } from './value/sober-judge';
import weights from './value/weights.json' with { type: 'json' };

/** How hard the advisor thinks, counted in plans and imagined games, never in time. */
export interface Strength {
  width: number;
  samples: number;
  /** Whether it also thinks where a rule of thumb does well, and about walking somewhere to use a power. */
  thorough: boolean;
}

export const HINT_STRENGTH: Strength = { width: 4, samples: 12, thorough: true };
export const TUNING_STRENGTH: Strength = { width: 1, samples: 2, thorough: false };

export interface Mind {
  judge: Judge;
  strength: Strength;
}

export const mindOf = (
  strength = HINT_STRENGTH,
  network = new Network(weights),
  barred: readonly string[] = [],
): Mind => ({
  judge: new Judge(network, barred),
  strength,
});

/** For the Review, which asks only about winning. */
export const soberJudge = (): Judge => new SoberJudge(new Network(weights));

/** The types of action that some packs bring. */
export const barredWithout = (packs: readonly string[]): string[] =>
  PACKS.filter(({ id }) => packs.includes(id)).flatMap(({ actions = {} }) => Object.keys(actions));

export interface Advice {
  /** The plan, in order, as far as it is legal however the dice fall. */
  actions: Action[];
  /** How many of them can be played before there is anything new to think about. */
  firm: number;
  /** For an answer that was weighed: whether it beats the next best by more than noise could. */
  lead?: 'clear' | 'slight';
}
