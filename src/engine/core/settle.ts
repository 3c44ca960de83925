import { DONE } from './done';
import type { Flow, Game } from './game';
import { must } from './lists';

export const MAX_INFECTION = 13;

const breaksOut = (game: Game): boolean => game.world.infection >= MAX_INFECTION && !game.inUncheckedOutbreak;

export const isUnsettled = (game: Game): boolean => game.holds === 0 && (breaksOut(game) || game.later.length > 0);

function* catchUp(game: Game): Flow {
  while (isUnsettled(game)) {
    yield* breaksOut(game) ? game.rules.uncheckedOutbreak(game) : must(game.later.shift(), 'a consequence')();
  }
}

/** Lets the consequences that were held back happen, unless something still holds them. */
export const settle = (game: Game): Flow => (isUnsettled(game) ? catchUp(game) : DONE);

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
