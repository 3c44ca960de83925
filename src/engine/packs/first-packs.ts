import type { Pack } from '../rules/pack';
import { basicGame } from './basic-game/pack';
import { easierNight } from './easier-night/pack';
import { levelOne } from './level-1/pack';
import { levelTwo } from './level-2/pack';
import { rumorMill } from './rumors/pack';
import { freightTrains } from './trains/pack';
import { wordGetsAround } from './word-gets-around/pack';

/** What the usual game needs, in the order of `ALL_PACKS`. The app fetches the others when a screen needs them. */
export const FIRST_PACKS: readonly Pack[] = [
  levelOne,
  basicGame,
  levelTwo,
  freightTrains,
  rumorMill,
  easierNight,
  wordGetsAround,
];
