import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { forecast, hint, mindOf, playOut, TUNING_STRENGTH } from '../advisor';
import {
  applyAction,
  chanceOf,
  createGame,
  directPath,
  type GameState,
  legalActions,
  randomAction,
  type Setup,
} from '../engine/app';
import { command, HELP } from './options';

const USAGE = 'Usage: npm run bench\nMeasures the speed of the engine and the advisor.';

const modules = ['trains', 'rumors'];
const WARM_UP_GAMES = 2000;
const TIMED_GAMES = 10_000;
const LEVEL_V_GAMES = 300;
const ADVISED_LEVELS = [2, 2, 5, 5] as const;

function playDirect(from: number, games: number): number {
  let actions = 0;
  for (let seed = from; seed < from + games; seed++) {
    const simulation = directPath({ level: 2, modules, seed });
    const chance = chanceOf(seed);
    for (let action = randomAction(simulation, chance); action; action = randomAction(simulation, chance)) {
      simulation.act(action);
      actions++;
    }
  }
  return actions;
}

setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');

function heapInUse(): string {
  collectGarbage();
  return `${(process.memoryUsage().heapUsed / 1e6).toFixed(1)} MB`;
}

function benchDirectPath(): void {
  playDirect(TIMED_GAMES, WARM_UP_GAMES);
  const before = heapInUse();
  const start = performance.now();
  const actions = playDirect(0, TIMED_GAMES);
  const seconds = (performance.now() - start) / 1000;
  console.log(`Direct path, ${TIMED_GAMES} random Level II games after ${WARM_UP_GAMES} to warm up`);
  console.log(
    `  ${Math.round(TIMED_GAMES / seconds)} games a second, ${Math.round(actions / seconds)} actions a second`,
  );
  console.log(`  heap ${before} before, ${heapInUse()} after`);
}

/** The milliseconds of `applyAction` plus `legalActions`, for each step of one random game. */
function timeSteps(setup: Setup & { seed: number }): number[] {
  const twin = directPath(setup);
  const chance = chanceOf(setup.seed);
  const times: number[] = [];
  let state = createGame(setup);
  for (let action = randomAction(twin, chance); action; action = randomAction(twin, chance)) {
    twin.act(action);
    const start = performance.now();
    const outcome = applyAction(state, action);
    if (!outcome.ok) throw new Error(outcome.refusal.message);
    state = outcome.state;
    legalActions(state);
    times.push(performance.now() - start);
  }
  return times;
}

const percentile = (times: number[], share: number): string =>
  `${times.toSorted((a, b) => a - b)[Math.floor(times.length * share)]?.toFixed(2)} ms`;

function benchPublicPath(): void {
  const play = (from: number) =>
    Array.from({ length: LEVEL_V_GAMES }, (_, game) =>
      timeSteps({ level: 5, length: 'epic', modules, seed: from + game }),
    );
  play(LEVEL_V_GAMES);
  const games = play(0);
  const times = games.flat();
  const third = (part: number) =>
    games.flatMap((game) => game.slice((game.length * part) / 3, (game.length * (part + 1)) / 3));
  console.log(`applyAction plus legalActions, ${times.length} steps of ${LEVEL_V_GAMES} random Level V games`);
  console.log(`  median ${percentile(times, 0.5)}, 99th percentile ${percentile(times, 0.99)}`);
  console.log(`  median by third of a game: ${[0, 1, 2].map((part) => percentile(third(part), 0.5)).join(', ')}`);
}

/** Every fourth position of a game that the advisor plays, since random play never builds a full table. */
function advisedPositions(setup: Setup): GameState[] {
  let state = createGame(setup);
  return playOut(setup, mindOf(TUNING_STRENGTH)).actions.flatMap((action, index) => {
    const before = state;
    const outcome = applyAction(before, action);
    if (!outcome.ok) throw new Error(outcome.refusal.message);
    state = outcome.state;
    return index % 4 === 0 ? [before] : [];
  });
}

function benchAdvisor(): void {
  const states = ADVISED_LEVELS.flatMap((level, seed) => advisedPositions({ level, modules, seed }));
  console.log(`The advisor, in ${states.length} positions of its own games at Levels II and V`);
  for (const [name, ask] of Object.entries({ Hint: hint, Forecast: forecast })) {
    const times = states.map((state) => {
      const start = performance.now();
      ask(state);
      return performance.now() - start;
    });
    console.log(`  ${name}: median ${percentile(times, 0.5)}, longest ${Math.round(Math.max(...times))} ms`);
  }
}

command(
  USAGE,
  () => parseArgs({ options: HELP }).values,
  () => {
    benchDirectPath();
    benchPublicPath();
    benchAdvisor();
  },
);
