import type { Action } from '../core/action';
import type { GameEvent } from '../core/happenings';
import type { GameState } from '../core/world';
import { applyWatched } from '../play/game-state';

export interface Foresight {
  events: GameEvent[];
  /** The game at the question, or else the roll or reveal, at which certainty ends. */
  reached?: GameState;
  next?: GameEvent | undefined;
  /** Whose Player Actions are left by then. */
  playerActions: readonly boolean[];
}

const isUnsure = (event: GameEvent): boolean =>
  event.reveals || event.type === 'round' || (event.type === 'phase' && event.phase !== 'organization');

/** Thrown to stop the rules where certainty ends: what lies beyond may be a whole round. */
const UNSURE = Symbol('unsure');

/** Plays the action on a copy, and keeps what happens before anything is rolled, drawn or asked. */
export function foresee(state: GameState, action: Action): Foresight {
  const events: GameEvent[] = [];
  let { playerActions } = state.world;
  try {
    const outcome = applyWatched(state, action, ({ world }, event) => {
      playerActions = world.playerActions;
      events.push(event);
      if (isUnsure(event)) throw UNSURE;
    });
    if (!outcome.ok) return { events, playerActions };
    return { events, reached: outcome.state, playerActions: outcome.state.world.playerActions };
  } catch (thrown) {
    if (thrown !== UNSURE) throw thrown;
    return { events: events.slice(0, -1), next: events.at(-1), playerActions };
  }
}
