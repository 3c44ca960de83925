import {
  type Action,
  createGame,
  type DirectPath,
  directPath,
  type GameState,
  type Setup,
  type World,
} from '../engine/app';
import { adviseAt } from './advise';
import { type Mind, mindOf } from './mind';

/** Free actions could go on for ever; no real phase comes near this many. */
const MOST_ACTIONS_A_ROUND = 300;

export interface PlayedGame {
  world: World;
  /** Every action, answers included: `applyAction` replays them to the same end. */
  actions: Action[];
}

/** A part of a game. */
interface Leg {
  /** Played first, as far as it is legal. */
  opening?: readonly Action[];
  /** Play stops at the first open phase after this round. */
  lastRound?: number;
}

/** Lets the advisor play a game to its end. `watch` sees the table before each action. */
export function playOut(
  start: GameState | Setup,
  mind: Mind = mindOf(),
  watch?: (table: DirectPath, action: Action) => void,
  { opening = [], lastRound = Infinity }: Leg = {},
): PlayedGame {
  const first = 'world' in start ? start : createGame(start);
  const table = directPath(first);
  const actions: Action[] = [];
  let { resolving } = first;
  let intended = [...opening];
  while (!table.world.ending && (table.decision || table.world.round <= lastRound)) {
    if (actions.length > MOST_ACTIONS_A_ROUND * (table.world.round + 1))
      throw new Error('The advisor is going in circles.');
    const { world, decision } = table;
    const state = decision ? { world, decision, resolving } : { world };
    if (!intended[0] || table.check(intended[0])) {
      const advice = adviseAt(mind, state, table);
      intended = advice.actions.slice(0, advice.firm);
    }
    const action = intended.shift();
    if (!action) throw new Error('The advisor found nothing to do.');
    watch?.(table, action);
    resolving =
      decision && resolving
        ? { ...resolving, answers: [...resolving.answers, action.type === 'choose' ? action.option : action] }
        : { from: directPath(state).world, action, answers: [] };
    actions.push(action);
    table.act(action);
  }
  return { world: table.world, actions };
}
