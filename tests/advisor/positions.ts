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

/** A real deck in its second round, under a board laid out by hand. */
export function midGame({ dice = [], ...laidOut }, level = 2) {
  const { event, events, eventDiscard, night, round } = createGame({ level, modules: BOTH, seed: 1 }).world;
  const { world } = position(laidOut, { level });
  const later = {
    event: events[4],
    events: events.slice(5),
    eventDiscard: [...eventDiscard, event, ...events.slice(0, 4)],
  };
  return { world: { ...world, ...later, dice, night, round: round + 5 } };
}
