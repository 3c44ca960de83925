import type { Flow, Game, Occasion } from './game';
import { report } from './report';

/** Thrown to unwind whatever was resolving. */
const GAME_OVER = Symbol('game over');

/** Ends the game if its goals are decided. */
export function judgeGoals(game: Game, occasion: Occasion): void {
  const judged = game.rules.goalsOf(game).map((goal) => ({ goal, standing: goal.judge(game, occasion) }));
  const failed = judged.find(({ goal, standing }) => goal.stake !== 'side' && standing.status === 'failed');
  const toWin = judged.filter(({ goal }) => goal.stake === 'won');
  const decided = failed ?? (toWin.every(({ standing }) => standing.status === 'met') ? toWin[0] : undefined);
  if (!decided) return;
  const { goal, standing } = decided;
  const ending = { outcome: failed ? 'lost' : 'won', goal: goal.id, cause: standing.cause ?? goal.title } as const;
  game.world.ending = { ...ending, rule: failed ? 'end.lose' : 'end.win' };
  report(game, game.world.ending.rule, { type: 'end', ...ending });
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
