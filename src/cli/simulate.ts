import { parseArgs } from 'node:util';
import { playOut } from '../advisor';
import { chanceOf, checkSetup, directPath, LENGTHS, LEVELS, randomAction, type Setup, type World } from '../engine/app';
import { command, HELP, listOf, oneOf, wholeNumber } from './options';
import { progressBar } from './simulate/progress';
import { Results, sayResults } from './simulate/results';

const USAGE = `Usage: npm run -s simulate -- [options]
Plays seeds S onward, solo and with random Heroes, and reports how the games ended.
  --level 2|3|4|5           default 2
  --length LENGTH           ${LENGTHS.join(', ')}; default standard
  --modules LIST            trains,rumors (the default), one of them, or none
  --house LIST              easier-night, word-gets-around; default none
  --player random|advisor   default advisor, at the strength of the Hint
  --games N                 default 20
  --seed S                  default 1
  --json                    print the results as JSON`;

function playAtRandom(setup: Setup): World {
  const table = directPath(setup);
  const chance = chanceOf(-1 - (setup.seed ?? 0));
  for (let action = randomAction(table, chance); action; action = randomAction(table, chance)) table.act(action);
  return table.world;
}

const PLAYERS = { random: playAtRandom, advisor: (setup: Setup) => playOut(setup).world };

function readOptions() {
  const text = (fallback: string) => ({ type: 'string', default: fallback }) as const;
  const { values } = parseArgs({
    options: {
      level: text('2'),
      length: text('standard'),
      modules: text('trains,rumors'),
      house: text('none'),
      player: text('advisor'),
      games: text('20'),
      seed: text('1'),
      json: { type: 'boolean' },
      ...HELP,
    },
  });
  const setup = {
    level: oneOf('level', values.level, LEVELS),
    length: oneOf('length', values.length, LENGTHS),
    modules: listOf(values.modules),
    houseRules: listOf(values.house),
    seed: wholeNumber('seed', values.seed, 0, 2 ** 32),
  };
  const refusal = checkSetup(setup);
  if (refusal) throw new Error(refusal.message);
  const player = oneOf('player', values.player, ['random', 'advisor'] as const);
  return { ...values, setup, player, games: wholeNumber('games', values.games, 1, 10_000_000) };
}

command(USAGE, readOptions, ({ setup, player, games, json }) => {
  const results = new Results();
  const show = progressBar(games);
  const started = performance.now();
  for (let game = 0; game < games; game++) {
    show(game);
    results.add(PLAYERS[player]({ ...setup, seed: setup.seed + game }));
  }
  show(games);
  const summary = results.summary((performance.now() - started) / 1000);
  console.log(json ? JSON.stringify({ ...setup, player, ...summary }) : sayResults(summary));
});
