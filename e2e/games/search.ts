// A seed fixes the dice, so trying many random rounds and keeping the best soon finds a lucky line.
import {
  type Action,
  createGame,
  type GameState,
  type Setup,
  type Simulation,
  simulate,
  type View,
  viewOf,
} from '../../src/engine';
import { picker } from '../random-play';
import { MILESTONES, milestonesOf } from './milestones';

const LINES_KEPT = 3;
const TRIES_PER_LINE = 40;
type Picker = ReturnType<typeof picker>;

interface Line {
  state: GameState;
  actions: Action[];
}

function anyAction(simulation: Simulation, pick: Picker): Action {
  let left = simulation.candidates();
  for (;;) {
    const type = pick([...new Set(left.map((action) => action.type))]);
    const action = pick(left.filter((other) => other.type === type));
    if (!simulation.check(action)) return action;
    left = left.filter((other) => other !== action);
  }
}

/** The line, played on at random to the first rest of a later round. */
function extend({ state, actions }: Line, pick: Picker): Line {
  const simulation = simulate(state);
  const longer = [...actions];
  while (!simulation.world.ending && (simulation.decision || simulation.world.round === state.world.round)) {
    longer.push(anyAction(simulation, pick));
    simulation.act(longer.at(-1));
  }
  return { state: { world: simulation.world }, actions: longer };
}

function safety(view: View): number {
  let sum = 4 * view.chaosPool - view.infection + view.ammo + view.supplies / 2;
  for (const { role, at, strength } of view.pieces) {
    const space = view.spaces.find(({ id }) => id === at);
    if (!space || strength === null) continue;
    const distance = space.number ?? (space.track ? 7 : -1);
    sum += role.includes('zed') ? (-(strength + 3) * 6) / (distance + 1.5) : (2 + strength) * (space.track ? 1.3 : 1);
  }
  return sum;
}

/** Rewards the tour's milestones, and Heroes who stand near a rumor. */
function curiosity(view: View, reached: string[]): number {
  const heroes = view.spaces.filter(({ id }) => view.pieces.some(({ role, at }) => role === 'hero' && at === id));
  const nearness = view.spaces
    .filter(({ hiddenRumor, markers }) => hiddenRumor && !markers.includes('chaos'))
    .flatMap((goal) =>
      heroes.filter(({ track }) => track === goal.track).map(({ number }) => 7 - Math.abs(number - goal.number)),
    );
  return 100 * reached.length + 4 * Math.max(0, ...nearness);
}

interface Quest {
  setup: Setup;
  worth(line: Line): number;
  done(line: Line): boolean;
}

function search(setup: Setup, { worth, done }: Quest, pick: Picker): Line | undefined {
  let lines: Line[] = [{ state: createGame(setup), actions: [] }];
  while (lines.length > 0) {
    const longer = lines.flatMap((line) => Array.from({ length: TRIES_PER_LINE }, () => extend(line, pick)));
    if (longer.some(done)) return longer.find(done);
    lines = longer
      .filter(({ state }) => !state.world.ending)
      .map((line) => ({ line, worth: worth(line) - line.actions.length / 4 }))
      .sort((a, b) => b.worth - a.worth)
      .slice(0, LINES_KEPT)
      .map(({ line }) => line);
  }
}

const modules = ['trains', 'rumors'];
const bySafety = ({ state }: Line) => safety(viewOf(state));

export const QUESTS = {
  victory: {
    setup: { level: 2, modules, length: 'short', houseRules: ['easier-night'] },
    worth: bySafety,
    done: ({ state }) => state.world.ending?.outcome === 'won',
  },
  tour: {
    setup: { level: 2, modules },
    worth: (line) => bySafety(line) / 3 + curiosity(viewOf(line.state), milestonesOf(line.actions, line.state)),
    done: ({ state, actions }) => milestonesOf(actions, state).length === Object.keys(MILESTONES).length,
  },
} satisfies Record<string, Quest>;

/** A whole game that fulfils the quest. The same rules always give the same game. */
export function findGame(quest: Quest): { setup: Setup; actions: Action[] } {
  for (let seed = 1; seed <= 100; seed++) {
    const setup = { ...quest.setup, seed };
    const pick = picker(seed);
    let line = search(setup, quest, pick);
    if (!line) continue;
    while (!line.state.world.ending) line = extend(line, pick);
    return { setup, actions: line.actions };
  }
  throw new Error('No seed up to 100 gives such a game.');
}
