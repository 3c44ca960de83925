import { mindOf, playOut, TUNING_STRENGTH } from '../../src/advisor';
import { applyAction, createGame, scenarioGame } from '../../src/engine/app';

export const BOTH = ['trains', 'rumors'];

export const position = (position, setup = {}) =>
  scenarioGame({ format: 1, title: 'test', setup: { level: 2, modules: BOTH, ...setup }, position });

export function after(state, ...actions) {
  return actions.reduce((now, action) => {
    const outcome = applyAction(now, action);
    if (!outcome.ok) throw new Error(`${JSON.stringify(action)}: ${outcome.refusal.message}`);
    return outcome.state;
  }, state);
}

/** A whole game by a quick advisor, with the state before each action. */
export function playedGame(setup) {
  const { world, actions } = playOut(setup, mindOf(TUNING_STRENGTH));
  const states = [createGame(setup)];
  for (const action of actions) states.push(after(states.at(-1), action));
  return { world, actions, states };
}
