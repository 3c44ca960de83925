import type { Action } from '../core/action';
import { clone } from '../core/clone';
import { freeze } from '../core/freeze';
import type { Game } from '../core/game';
import type { GameEvent } from '../core/happenings';
import { count } from '../core/plural';
import type { Refusal } from '../core/words';
import { refuse } from '../core/words';
import type { GameState, Setup } from '../core/world';
import { gameOn } from '../rule-set';
import { boxFor } from './check-setup';
import { candidatesNow, refusalNow, simulate } from './simulation';
import { narrator } from './witness';

export type Outcome<More = unknown> =
  ({ ok: true; state: GameState; events: GameEvent[] } & More) | { ok: false; refusal: Refusal };

/** Only the latest is kept: a WeakMap would hold every old state through each minor collection, and slow them all. */
let reader: Game | undefined;

/** A game for asking questions about a state, which it must not change. */
export function readerOf({ world }: GameState): Game {
  if (reader?.world !== world) reader = gameOn(world);
  return reader;
}

type Watcher = (game: Game, event: GameEvent) => void;

/** The state never holds a generator: an answer re-runs the interrupted action from the world before it. */
function step(state: GameState, action: Action | null, watch?: Watcher): { state: GameState; events: GameEvent[] } {
  const simulation = simulate(state);
  const events: GameEvent[] = [];
  const { witness, reportDraw } = narrator(simulation.game, (event) => {
    events.push(event);
    watch?.(simulation.game, event);
  });
  simulation.watch(witness);
  simulation.act(action);
  const { world, decision } = simulation;
  if (decision) reportDraw(decision.rule);
  // Its indexes are up to date, and the next question is nearly always about the new state.
  reader = simulation.game;
  simulation.watch(null);
  if (!decision) return { state: freeze({ world }), events };
  const { resolving: earlier } = state;
  const resolving =
    earlier && action
      ? { ...earlier, answers: [...earlier.answers, action.type === 'choose' ? action.option : action] }
      : { from: state.world, action, answers: [] };
  return { state: freeze({ world, decision, resolving }), events };
}

/** Why a well-formed action is not allowed. */
export function actionRefusal(state: GameState, action: Action): Refusal | null {
  const { players } = state.world.setup;
  if ((action.player ?? 0) >= players)
    return refuse('players.heroes', `This game has only ${count(players, 'player')}.`);
  return refusalNow(readerOf(state), state.decision, action);
}

export function legalActions(state: GameState): Action[] {
  const game = readerOf(state);
  return candidatesNow(game, state.decision)
    .all()
    .filter((action) => !refusalNow(game, state.decision, action));
}

export function applyWatched(state: GameState, action: Action, watch?: Watcher): Outcome {
  const refusal = actionRefusal(state, action);
  // The state may keep the action, and freezes what it keeps.
  return refusal ? { ok: false, refusal } : { ok: true, ...step(state, clone(action), watch) };
}

export const createWatched = (setup: Setup, watch?: Watcher) => step({ world: boxFor(setup) }, null, watch);
