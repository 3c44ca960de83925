import type { GameState } from '../../engine/app';
import { ownNightGame } from '../modes/own-night';
import type { Draft } from './draft';
import { originOf } from './night';

export const RATED_GAMES = 20;

export interface Rating {
  played: number;
  won: number;
}

/** Has a Night played on the same seeds each time, so that two versions of it can be compared. */
export async function rate(draft: Draft, wins: (start: GameState) => Promise<boolean>, tell: (rating: Rating) => void) {
  let won = 0;
  for (let played = 1; played <= RATED_GAMES; played++) {
    if (await wins(ownNightGame(originOf(draft), played))) won++;
    tell({ played, won });
  }
}
