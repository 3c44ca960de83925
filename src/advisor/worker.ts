import { expose } from 'comlink';
import { forecast } from './forecast';
import { hint } from './hint';
import { finish, wins } from './rate';
import { reviewStored } from './review';

const advisor = { finish, forecast, hint, reviewStored, wins };

export type Advisor = typeof advisor;

expose(advisor);
