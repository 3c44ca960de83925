import type { Flow, Game } from './game';

/** Lets the consequences that were held back happen, unless something still holds them. */
export function* settle(game: Game): Flow {
  while (game.holds === 0) {
    const consequence = game.rules.overdue(game) ?? game.later.shift()?.();
    if (!consequence) return;
    yield* consequence;
  }
}

/** Runs a flow that nothing may interrupt. The caller settles afterwards. */
export function* uninterrupted<Result>(game: Game, flow: () => Flow<Result>): Flow<Result> {
  game.holds++;
  const result = yield* flow();
  game.holds--;
  return result;
}

export function* whenSettled(game: Game, consequence: () => Flow): Flow {
  if (game.holds > 0) game.later.push(consequence);
  else yield* consequence();
}
