import { RUMOR_TRIALS } from './rumors';
import { TRAIN_TRIALS } from './trains';
import type { Trial } from './trial';

/** By the id of the page that each shows. */
export const TRIALS: ReadonlyMap<string, Trial> = new Map(Object.entries({ ...TRAIN_TRIALS, ...RUMOR_TRIALS }));
