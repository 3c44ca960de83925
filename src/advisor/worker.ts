import { expose } from 'comlink';
import { forecast } from './forecast';
import { hint } from './hint';
import { review } from './review';

const advisor = { forecast, hint, review };

export type Advisor = typeof advisor;

expose(advisor);
