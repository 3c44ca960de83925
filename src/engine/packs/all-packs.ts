import type { Pack } from '../rules/pack';
import { basicGame } from './basic-game/pack';
import { easierNight } from './easier-night/pack';
import { expansionOne } from './expansion-1/pack';
import { expansionTwo } from './expansion-2/pack';
import { levelOne } from './level-1/pack';
import { levelTwo } from './level-2/pack';
import { levelThree } from './level-3/pack';
import { levelFour } from './level-4/pack';
import { levelFive } from './level-5/pack';
import { research } from './research/pack';
import { rumorMill } from './rumors/pack';
import { freightTrains } from './trains/pack';
import { tunnel } from './tunnel/pack';
import { wordGetsAround } from './word-gets-around/pack';

/** Their order is the order in which cards are shuffled and hooks are heard, and so part of what a seed deals. */
export const PACKS: readonly Pack[] = [
  levelOne,
  basicGame,
  levelTwo,
  research,
  levelThree,
  tunnel,
  levelFour,
  levelFive,
  freightTrains,
  rumorMill,
  easierNight,
  wordGetsAround,
  expansionOne,
  expansionTwo,
];
