import { applyAction, legalActions } from '../../src/engine/app';

/** The next action of players who do nothing that they are not asked. */
export const idleAction = (state) =>
  state.decision ? legalActions(state).find(({ type }) => type === 'choose') : { type: 'end-phase' };

/** A whole game of theirs, which wins no daily Night. */
export function idleActions(state) {
  if (state.world.ending) return [];
  const action = idleAction(state);
  return [action, ...idleActions(applyAction(state, action).state)];
}
