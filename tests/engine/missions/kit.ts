import { applyAction, legalActions, parseScenario, scenarioGame, viewOf } from '../../../src/engine/app';

/** A game from a file with this mission and position. */
export function gameWith(mission, { level = 2, modules = ['trains', 'rumors'], seed = 1, dice, ...position } = {}) {
  const setup = { level, modules, seed };
  const parsed = parseScenario({ format: 1, title: '', setup, mission, position: { actions: 9, ...position }, dice });
  if (!parsed.ok) throw new Error(parsed.problem);
  return scenarioGame(parsed.scenario);
}

/** Plays the actions, and passes or takes the first answer at each question. */
export function after(start, ...actions) {
  let state = start;
  for (const action of actions) {
    const outcome = applyAction(state, action);
    if (!outcome.ok) throw new Error(outcome.refusal.message);
    state = outcome.state;
    if (state.decision) {
      const answers = legalActions(state).filter(({ type }) => type === 'choose');
      state = after(state, answers.find(({ option }) => option === 'pass') ?? answers[0]);
    }
  }
  return state;
}

export const END = { type: 'end-phase' };
export const toTheEnd = (state) => (state.world.ending ? state : toTheEnd(after(state, END)));
export const goalsOf = (state) => viewOf(state).goals.filter(({ stake }) => stake !== 'kept');
