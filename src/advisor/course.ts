import { type Action, applyAction, directPath, type GameState } from '../engine/app';
import { answer } from './answer';
import type { Mind } from './mind';

/** An order or an answer, and the game in which it is given. */
export interface Leg {
  state: GameState;
  action: Action;
}

/**
 * Follows actions as far as the players can know where they lead. With a `mind`, it goes on through the questions that
 * the last order asks before any roll, so that the plan's reason is found with the answers that will be given.
 */
export function courseOf(start: GameState, actions: readonly Action[], mind?: Mind): Leg[] {
  const legs: Leg[] = [];
  const answerAt = (state: GameState) =>
    mind && state.decision && !start.decision
      ? answer(mind, state, directPath(state), state.decision).actions[0]
      : undefined;
  for (let state = start; ; ) {
    const action = actions[legs.length] ?? answerAt(state);
    const outcome = action && applyAction(state, action);
    if (!action || !outcome?.ok) return legs;
    legs.push({ state, action });
    if (action.type === 'end-phase' || outcome.events.some(({ reveals }) => reveals)) return legs;
    state = outcome.state;
  }
}
