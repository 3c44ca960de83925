import { parseArgs } from 'node:util';
import { barredWithout, HINT_STRENGTH, mindOf, playOut } from '../advisor';
import { chanceOf, checkSetup, createGame, type GameState, LENGTHS, LEVELS, PACKS, tooEarly } from '../engine/app';
import { FIRST_GAME } from '../learn/first-game/setup';
import { NIGHTS } from '../learn/nights/all-nights';
import { nightGame } from '../learn/nights/night';
import { command, HELP, listOf, oneOf, wholeNumber } from './options';
import { playAtRandom } from './simulate/at-random';
import { progressBar } from './simulate/progress';
import { Results, sayResults } from './simulate/results';

const USAGE = `Usage: npm run -s simulate -- [options]
Plays seeds S onward, solo and with random Heroes, and reports how the games ended.
  --level 0-5               default 2; 0 is the Basic Game
  --length LENGTH           ${LENGTHS.join(', ')}; default standard
  --modules LIST            of trains, rumors, expansion-1, expansion-2, or none; default trains,rumors from Level II, else none
  --house LIST              easier-night, word-gets-around; default none
  --player random|advisor   default advisor, at the strength of the Hint
  --without LIST            modules whose actions the player never takes: trains,rumors
  --night ID                plays that Night, which sets level, length, modules and house rules
  --first-game              plays the First game's Heroes and cards, with the dice of each seed
  --list-nights             print the ids of the Nights, in order
  --games N                 default 20
  --seed S                  default 1
  --json                    print the results as JSON`;

const MODULES = PACKS.filter(({ chosenIn, actions }) => chosenIn === 'modules' && actions);

function readOptions() {
  const text = (fallback: string) => ({ type: 'string', default: fallback }) as const;
  const { values } = parseArgs({
    options: {
      level: text('2'),
      length: text('standard'),
      modules: { type: 'string' },
      house: text('none'),
      player: text('advisor'),
      without: text('none'),
      night: { type: 'string' },
      'first-game': { type: 'boolean' },
      'list-nights': { type: 'boolean' },
      games: text('20'),
      seed: text('1'),
      json: { type: 'boolean' },
      ...HELP,
    },
  });
  const level = oneOf('level', values.level, LEVELS);
  const usual = ['trains', 'rumors'].filter((id) => !tooEarly(id, level));
  const setup = {
    level,
    length: oneOf('length', values.length, LENGTHS),
    modules: values.modules === undefined ? usual : listOf(values.modules),
    houseRules: listOf(values.house),
    seed: wholeNumber('seed', values.seed, 0, 2 ** 32),
  };
  const refusal = checkSetup(setup);
  if (refusal) throw new Error(refusal.message);
  const player = oneOf('player', values.player, ['random', 'advisor'] as const);
  const without = listOf(values.without).map((id) =>
    oneOf(
      'without',
      id,
      MODULES.map((pack) => pack.id),
    ),
  );
  const nightId =
    values.night === undefined
      ? undefined
      : oneOf(
          'night',
          values.night,
          NIGHTS.map(({ id }) => id),
        );
  const night = NIGHTS.find(({ id }) => id === nightId);
  if (night && values['first-game']) throw new Error('Give --night or --first-game, not both.');
  const given = values['first-game'] ? FIRST_GAME : night?.setup;
  return {
    ...values,
    setup: given ? { ...given, seed: setup.seed } : setup,
    night,
    without,
    player,
    games: wholeNumber('games', values.games, 1, 10_000_000),
  };
}

function firstGameWithDice(seed: number): GameState {
  return { world: { ...createGame(FIRST_GAME).world, rng: chanceOf(seed).rng } };
}

command(USAGE, readOptions, ({ setup, night, without, player, games, json, ...flags }) => {
  if (flags['list-nights']) return console.log(NIGHTS.map(({ id }) => id).join('\n'));
  const barred = barredWithout(without);
  const mind = mindOf(HINT_STRENGTH, undefined, barred);
  const results = new Results();
  const show = progressBar(games);
  const started = performance.now();
  for (let game = 0; game < games; game++) {
    show(game);
    const seed = setup.seed + game;
    const ordinary = flags['first-game'] ? firstGameWithDice(seed) : { ...setup, seed };
    const start = night ? nightGame(night, { seed }) : ordinary;
    const watch = results.watcher();
    results.add(player === 'random' ? playAtRandom(start, seed, barred, watch) : playOut(start, mind, watch).world);
  }
  show(games);
  const summary = results.summary((performance.now() - started) / 1000);
  console.log(json ? JSON.stringify({ ...setup, night: night?.id, without, player, ...summary }) : sayResults(summary));
});
