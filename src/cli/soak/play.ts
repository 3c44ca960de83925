import {
  type Action,
  actionKey,
  type DirectPath,
  destinationsOf,
  directPath,
  type GameState,
  isSame,
  legalActions,
  offersOf,
  previewAction,
  readState,
  viewOf,
  watchAction,
} from '../../engine/app';
import { invariantsFrom } from './invariants';
import type { Luck } from './luck';

const MOST_ACTIONS = 10_000;

/** Picks a type of action first, or the hundreds of moves would crowd out everything else. */
export function pickAction(simulation: DirectPath, luck: Luck): Action | undefined {
  const byType = new Map<string, Action[]>();
  for (const action of simulation.candidates()) {
    if (!byType.get(action.type)?.push(action)) byType.set(action.type, [action]);
  }
  const groups = [...byType.values()];
  for (let group = luck.take(groups); group; group = luck.take(groups)) {
    for (let action = luck.take(group); action; action = luck.take(group)) {
      if (!simulation.check(action)) return action;
    }
  }
  return undefined;
}

function demand(holds: boolean, problem: string): asserts holds {
  if (!holds) throw new Error(problem);
}

/** Takes one action as the table does: saved, loaded, shown, previewed and applied. */
function throughTheTable(before: GameState, action: Action): GameState {
  const read = readState(JSON.parse(JSON.stringify(before)));
  demand(read.ok, `its own save is refused: ${read.ok || read.problem}`);
  demand(!read.rolledBack, 'its own save does not replay');
  const { state } = read;
  demand(legalActions(state).map(actionKey).includes(actionKey(action)), 'the action is not among the legal actions');
  const labels = [...offersOf(state), ...(viewOf(state).decision?.options ?? [])].map(({ label }) => label);
  if ('unit' in action) destinationsOf(state, action.unit);
  if (action.type !== 'choose') labels.push(previewAction(state, action).title);
  const outcome = watchAction(state, action);
  demand(outcome.ok, `a legal action is refused: ${outcome.ok || outcome.refusal.message}`);
  const words = [...labels, ...outcome.events.map(({ text }) => text), outcome.state.decision?.prompt ?? '.'];
  const garbled = words.find((text) => !text || /undefined|NaN|null|\[object/.test(text));
  demand(garbled === undefined, `garbled text: "${garbled}"`);
  return outcome.state;
}

export interface PlayOptions {
  /** Also plays the game through the public functions, and demands the same world at every step. */
  twice?: boolean;
  /** Called before each action. */
  watch?(simulation: DirectPath, action: Action): void;
}

/** Plays a game to its end at random, and throws at the first fault, saying where. */
export function playOut(start: GameState, luck: Luck, { twice = false, watch }: PlayOptions = {}) {
  const simulation = directPath(start);
  const problemsOf = invariantsFrom(start.world);
  const actions: Action[] = [];
  let state = start;
  try {
    while (!simulation.world.ending) {
      demand(actions.length < MOST_ACTIONS, 'the game does not end');
      const action = pickAction(simulation, luck);
      demand(action !== undefined, 'a dead end: nothing is legal');
      actions.push(action);
      watch?.(simulation, action);
      simulation.act(action);
      const { world, decision } = simulation;
      const problems = problemsOf(world, decision !== undefined);
      demand(problems.length === 0, problems.join('; '));
      demand(!decision || new Set(decision.options).size > 1, 'a decision with nothing to decide');
      if (!twice) continue;
      state = throughTheTable(state, action);
      demand(isSame([state.world, state.decision], [world, decision]), 'the two paths differ');
    }
  } catch (cause) {
    const where = `round ${simulation.world.round}, action ${actions.length} ${JSON.stringify(actions.at(-1))}`;
    throw new Error(`${where}: ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
  return { world: simulation.world, actions };
}
