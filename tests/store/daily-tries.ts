import { type Action, applyAction, type GameState, legalActions } from '../../src/engine/app';

/** Ends every phase at once, which wins no daily Night. */
export function idleActions(start: GameState): Action[] {
  const actions = [];
  for (let state = start; !state.world.ending; ) {
    const action = legalActions(state).find(({ type }) => ['choose', 'end-phase'].includes(type));
    const outcome = applyAction(state, action);
    if (!outcome.ok) throw new Error(outcome.refusal.message);
    actions.push(action);
    state = outcome.state;
  }
  return actions;
}
