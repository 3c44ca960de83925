import { expose } from 'comlink';
import { forecast } from './forecast';
import { hint } from './hint';
import { wins } from './rate';
import { review } from './review';

const advisor = { forecast, hint, review, wins };

export type Advisor = typeof advisor;

expose(advisor);
