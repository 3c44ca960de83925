// The public functions that take any value and check its shape first. The table, which builds its own setups and
// actions, goes without them, and so keeps the schemas out of the first download.
import type { Action } from '../../kernel/action';
import { type Refusal, refuse } from '../../kernel/refusal';
import type { GameState } from '../../kernel/world';
import type { Setup } from '../../rules/world';
import { actionSchema } from '../schema/action-schema';
import { sayProblem } from '../schema/problem';
import { setupSchema } from '../schema/setup-schema';
import { setupRefusal } from './check-setup';
import { actionRefusal, applyWatched, createWatched, type Outcome } from './game-state';

function readAction(given: unknown): { action: Action } | { refusal: Refusal } {
  const parsed = actionSchema.safeParse(given);
  return parsed.success
    ? { action: parsed.data }
    : { refusal: refuse('action.unknown', `That is no action: ${sayProblem(parsed.error, 'it')}.`) };
}

export function checkAction(state: GameState, action: Action): Refusal | null {
  const read = readAction(action);
  return 'refusal' in read ? read.refusal : actionRefusal(state, read.action);
}

export function applyAction(state: GameState, action: Action): Outcome {
  const read = readAction(action);
  return 'refusal' in read ? { ok: false, ...read } : applyWatched(state, read.action);
}

export function checkSetup(given: unknown): Refusal | null {
  const parsed = setupSchema.safeParse(given);
  return parsed.success
    ? setupRefusal(parsed.data)
    : refuse('modules.setup', `In the setup, ${sayProblem(parsed.error, 'the whole')}.`);
}

/** Sets a game up and plays on to its first open phase or decision. Throws for a setup that `checkSetup` refuses. */
export function createGame(setup: Setup): GameState {
  const refusal = checkSetup(setup);
  if (refusal) throw new Error(refusal.message);
  return createWatched(setup).state;
}
