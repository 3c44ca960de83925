import type { GameState } from '../../engine/app';
import { ownNightGame } from '../modes/own-night';
import type { Draft } from './draft';
import { originOf } from './night';

export const RATED_GAMES = 20;

export interface Rating {
  played: number;
  won: number;
}

/** Has a Night played on the same seeds each time, so that two versions of it can be compared. The players share them. */
export async function rate(
  draft: Draft,
  players: { wins(start: GameState): Promise<boolean> }[],
  tell: (rating: Rating) => void,
) {
  let [begun, played, won] = [0, 0, 0];
  await Promise.all(
    players.map(async ({ wins }) => {
      while (begun < RATED_GAMES) {
        if (await wins(ownNightGame(originOf(draft), ++begun))) won++;
        tell({ played: ++played, won });
      }
    }),
  );
}
