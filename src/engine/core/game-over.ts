import type { Flow, Game } from './game';
import { report } from './report';
import type { RuleId } from './words';

/** Thrown to unwind whatever was resolving. `run` catches it. */
export const GAME_OVER = Symbol('game over');

export function endGame(game: Game, outcome: 'won' | 'lost', rule: RuleId, cause: string): never {
  game.world.ending = { outcome, rule, cause };
  report(game, rule, { type: 'end', outcome, cause });
  throw GAME_OVER;
}

/** Runs a flow until it ends or the game does. */
export function* untilGameOver(flow: Flow): Flow {
  try {
    yield* flow;
  } catch (thrown) {
    if (thrown !== GAME_OVER) throw thrown;
  }
}
