import { RUMOR_CASES } from './rumor-cases';
import { RUMOR_TRIALS } from './rumors';
import { TRAIN_CASES } from './train-cases';
import { TRAIN_TRIALS } from './trains';
import type { Trial } from './trial';

/** By the id of the page that each shows, with "~name" after it for a further case of that page. */
export const TRIALS: ReadonlyMap<string, Trial> = new Map(
  Object.entries({ ...TRAIN_TRIALS, ...RUMOR_TRIALS, ...TRAIN_CASES, ...RUMOR_CASES }),
);

export const pageOfTrial = (id: string) => id.replace(/~.*/, '');
