import { BASE_ANSWERS } from './base-game';
import { RUMOR_ANSWERS } from './rumors';
import { TRAIN_ANSWERS } from './trains';

export const ANSWERS = [...TRAIN_ANSWERS, ...RUMOR_ANSWERS, ...BASE_ANSWERS];

export const answersOn = (id: string) => ANSWERS.filter(({ page }) => page === id);
