import { LAST_TRAIN } from './last-train';
import { MILK_RUN } from './milk-run';
import type { Tutorial } from './prompt';
import { WHISPERS } from './whispers';

/** By the id of the Night that each teaches. */
export const TUTORIALS: Record<string, Tutorial> = {
  'milk-run': MILK_RUN,
  'last-train': LAST_TRAIN,
  whispers: WHISPERS,
};
