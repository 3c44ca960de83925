import { legalActions } from '../../src/engine/app';

/** The next action of players who do nothing that they are not asked. */
export const idleAction = (state) =>
  state.decision ? legalActions(state).find(({ type }) => type === 'choose') : { type: 'end-phase' };
