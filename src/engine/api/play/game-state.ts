import { type Action, asAnswer } from '../../kernel/action';
import { count } from '../../kernel/english';
import type { Game } from '../../kernel/game';
import { clone, freeze } from '../../kernel/json';
import { type Refusal, refuse } from '../../kernel/refusal';
import type { GameState } from '../../kernel/world';
import type { GameEvent } from '../../rules/happenings';
import type { Summary } from '../../rules/position';
import type { Setup } from '../../rules/world';
import { gameOn } from '../rule-set';
import { summaryOf } from '../scenario/summary';
import { boxFor } from './check-setup';
import { candidatesNow, directPath, refusalNow } from './direct-path';
import { narrator } from './witness';

export type Outcome<More = unknown> =
  ({ ok: true; state: GameState; events: GameEvent[] } & More) | { ok: false; refusal: Refusal };

export type Watcher = (game: Game, event: GameEvent) => void;

const SEEN_ENOUGH = Symbol('seen enough');

/** Stops the rules at the first event in which `find` finds something. */
export function watchUntil<Found>(
  play: (watch: Watcher) => unknown,
  find: (game: Game, event: GameEvent) => Found | undefined,
): Found | undefined {
  let found: Found | undefined;
  try {
    play((game, event) => {
      found = find(game, event);
      if (found !== undefined) throw SEEN_ENOUGH;
    });
  } catch (thrown) {
    if (thrown !== SEEN_ENOUGH) throw thrown;
  }
  return found;
}

/** The state never holds a generator: an answer re-runs the interrupted action from the world before it. */
function resolve(state: GameState, action: Action | null, watch?: Watcher): { state: GameState; events: GameEvent[] } {
  const simulation = directPath(state);
  const events: GameEvent[] = [];
  const { witness, reportDraw } = narrator(simulation.game, (event) => {
    events.push(event);
    watch?.(simulation.game, event);
  });
  simulation.game.witness = witness;
  simulation.act(action);
  const { world, decision } = simulation;
  if (decision) reportDraw(decision.rule);
  if (!decision) return { state: freeze({ world }), events };
  const { resolving: earlier } = state;
  const resolving =
    earlier && action
      ? { ...earlier, answers: [...earlier.answers, asAnswer(action)] }
      : { from: state.world, action, answers: [] };
  return { state: freeze({ world, decision, resolving }), events };
}

/** Why a well-formed action is not allowed. */
export function actionRefusal(state: GameState, action: Action): Refusal | null {
  const { players } = state.world.setup;
  if ((action.player ?? 0) >= players)
    return refuse('players.heroes', `This game has only ${count(players, 'player')}.`);
  return refusalNow(gameOn(state.world), state.decision, action);
}

export function legalActions(state: GameState): Action[] {
  const game = gameOn(state.world);
  return candidatesNow(game, state.decision).filter((action) => !refusalNow(game, state.decision, action));
}

export function applyWatched(state: GameState, action: Action, watch?: Watcher): Outcome {
  const refusal = actionRefusal(state, action);
  // The state may keep the action, and freezes what it keeps.
  return refusal ? { ok: false, refusal } : { ok: true, ...resolve(state, clone(action), watch) };
}

export const createWatched = (setup: Setup, watch?: Watcher) => resolve({ world: boxFor(setup) }, null, watch);

/** The object whose paths a scenario's `expect` reads. It shows what lies face down, so it is not for the UI. */
export const summarize = (state: GameState): Summary => summaryOf(gameOn(state.world));
