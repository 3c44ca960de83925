import { type Action, applyAction, legalActions } from '../../src/engine/app';
import { goalGame, verdictOf } from '../../src/learn/goal';

/** The least that a player can do. */
export function idleAction(state) {
  const legal = legalActions(state);
  const idle = legal.find((action) => action.type === 'end-phase' || action.option === 'pass');
  return idle ?? legal.find(({ type }) => type === 'choose' || type === 'move');
}

/** The verdict on a line of play, after which the player only ends phases and declines what can be declined. */
export function verdictOn({ scene, goal }, line: Action[]) {
  let state = goalGame(scene, goal);
  const take = (action: Action) => {
    const outcome = applyAction(state, action);
    if (!outcome.ok) throw new Error(`${JSON.stringify(action)}: ${outcome.refusal.message}`);
    state = outcome.state;
  };
  for (const action of line) {
    if (verdictOf(state) !== 'open') throw new Error(`It is over before ${JSON.stringify(action)}`);
    take(action);
  }
  while (verdictOf(state) === 'open') take(idleAction(state));
  return verdictOf(state);
}
