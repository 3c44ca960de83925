import type { Action } from '../core/action';
import { freeze } from '../core/freeze';
import type { Game } from '../core/game';
import type { GameEvent } from '../core/happenings';
import { count } from '../core/plural';
import type { Refusal } from '../core/words';
import { refuse } from '../core/words';
import type { GameState, Setup, World } from '../core/world';
import { gameOn } from '../rule-set';
import { actionSchema } from '../schema/action-schema';
import { sayProblem } from '../schema/problem';
import { boxFor } from './check-setup';
import { candidatesNow, refusalNow, simulate } from './simulation';
import { witness } from './witness';

export type Outcome<More = unknown> =
  ({ ok: true; state: GameState; events: GameEvent[] } & More) | { ok: false; refusal: Refusal };

const readers = new WeakMap<World, Game>();

/** A game for asking questions about a state, which it must not change. */
export function readerOf({ world }: GameState): Game {
  const game = readers.get(world) ?? gameOn(world);
  readers.set(world, game);
  return game;
}

type Watcher = (game: Game) => void;

/** The state never holds a generator: an answer re-runs the interrupted action from the world before it. */
function step(state: GameState, action: Action | null, watch?: Watcher): { state: GameState; events: GameEvent[] } {
  const simulation = simulate(state);
  const events: GameEvent[] = [];
  witness(simulation.game, (event) => {
    events.push(event);
    watch?.(simulation.game);
  });
  simulation.act(action);
  const { world, decision } = simulation;
  if (!decision) return { state: freeze({ world }), events };
  const { resolving: earlier } = state;
  const resolving =
    earlier && action
      ? { ...earlier, answers: [...earlier.answers, action.type === 'choose' ? action.option : action] }
      : { from: state.world, action, answers: [] };
  return { state: freeze({ world, decision, resolving }), events };
}

function admitAction(state: GameState, given: unknown): { action: Action } | { refusal: Refusal } {
  const parsed = actionSchema.safeParse(given);
  if (!parsed.success)
    return { refusal: refuse('action.unknown', `That is no action: ${sayProblem(parsed.error, 'it')}.`) };
  const action = parsed.data;
  const { players } = state.world.setup;
  if ((action.player ?? 0) >= players)
    return { refusal: refuse('players.heroes', `This game has only ${count(players, 'player')}.`) };
  const refusal = refusalNow(readerOf(state), state.decision, action);
  return refusal ? { refusal } : { action };
}

export function checkAction(state: GameState, action: Action): Refusal | null {
  const admitted = admitAction(state, action);
  return 'refusal' in admitted ? admitted.refusal : null;
}

export function legalActions(state: GameState): Action[] {
  const game = readerOf(state);
  return candidatesNow(game, state.decision).filter((action) => !refusalNow(game, state.decision, action));
}

export function applyWatched(state: GameState, action: Action, watch?: Watcher): Outcome {
  const admitted = admitAction(state, action);
  return 'refusal' in admitted ? { ok: false, ...admitted } : { ok: true, ...step(state, admitted.action, watch) };
}

export const applyAction = (state: GameState, action: Action): Outcome => applyWatched(state, action);

export const createWatched = (setup: Setup, watch?: Watcher) => step({ world: boxFor(setup) }, null, watch);

/** Sets a game up and plays on to its first open phase or decision. Throws for a setup that `checkSetup` refuses. */
export const createGame = (setup: Setup): GameState => createWatched(setup).state;
