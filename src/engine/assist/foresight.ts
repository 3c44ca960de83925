import { applyWatched, type Watcher, watchUntil } from '../api/play/game-state';
import type { Action } from '../kernel/action';
import type { GameState } from '../kernel/world';
import type { GameEvent } from '../rules/happenings';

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

/** Plays the action on a copy, and keeps what happens before anything is rolled, drawn or asked. */
export function foresee(state: GameState, action: Action): Foresight {
  const events: GameEvent[] = [];
  let { playerActions } = state.world;
  let reached: GameState | undefined;
  const play = (watch: Watcher) => {
    const outcome = applyWatched(state, action, watch);
    if (outcome.ok) reached = outcome.state;
  };
  const next = watchUntil(play, ({ world }, event) => {
    playerActions = world.playerActions;
    return isUnsure(event) ? event : void events.push(event);
  });
  return { events, next, reached, playerActions: reached?.world.playerActions ?? playerActions };
}
