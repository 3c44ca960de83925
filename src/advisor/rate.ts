import type { GameState, World } from '../engine/app';
import { mindOf, TUNING_STRENGTH } from './mind';
import { playOut } from './play-out';

/** The end of a game that the advisor plays from here, at the strength of the Hint. */
export const finish = (start: GameState): World => playOut(start).world;

/** Whether the advisor wins one game from here. */
export const wins = (start: GameState): boolean =>
  playOut(start, mindOf(TUNING_STRENGTH)).world.ending?.outcome === 'won';
