import type { GameState } from '../engine/app';
import { mindOf, TUNING_STRENGTH } from './mind';
import { playOut } from './play-out';

/** Whether the advisor wins one game from here. */
export const wins = (start: GameState): boolean =>
  playOut(start, mindOf(TUNING_STRENGTH)).world.ending?.outcome === 'won';
