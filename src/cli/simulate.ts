import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { barredWithout, HINT_STRENGTH, mindOf, playOut, TUNING_STRENGTH } from '../advisor';
import { NIGHTS } from '../campaign/nights/all-nights';
import { nightGame } from '../campaign/nights/night';
import { isWon } from '../campaign/week/score';
import { TIERS } from '../campaign/week/tiers';
import { SETUP } from '../campaign/week/town';
import { DAYS } from '../campaign/week/week';
import {
  checkSetup,
  type GameState,
  LENGTHS,
  LEVELS,
  PACKS,
  rumorsFound,
  type Setup,
  tooEarly,
  total,
} from '../engine/app';
import { onAllCores, seedsFrom } from './cores';
import { command, HELP, listOf, oneOf, text, wholeNumber } from './options';
import { playAtRandom } from './simulate/at-random';
import { LIKINGS } from './simulate/day-policy';
import { playWeek } from './simulate/play-week';
import { notebook, type Played, Results, sayResults } from './simulate/results';

const USAGE = `Usage: npm run -s simulate -- [options]
Plays seeds S onward, solo and with random Heroes, and reports how the games ended.
  --level 0-5               default 2; 0 is the Basic Game
  --length LENGTH           ${LENGTHS.join(', ')}; default standard
  --modules LIST            of trains, rumors, expansion-1, expansion-2, or none; default trains,rumors from Level II, else none
  --house LIST              easier-night, word-gets-around; default none
  --player random|advisor   default advisor, at the strength of the Hint
  --without LIST            modules whose actions the player never takes: trains,rumors
  --night ID                plays that Night, which sets level, length, modules and house rules
  --week TIER               plays whole Long Weeks at that tier, 0 to ${TIERS.length - 1}, with a simple policy for the day
  --always KIND             in a Week, takes this reward or job whenever it can: ${LIKINGS.join(', ')}
  --quick                   the advisor thinks as little as in Rate it
  --cores N                 default all; the results are the same
  --list-nights             print the ids of the Nights, in order
  --games N                 default 20
  --seed S                  default 1
  --json                    print the results as JSON`;

const MODULES = PACKS.filter(({ chosenIn, actions }) => chosenIn === 'modules' && actions);

function readOptions() {
  const { values } = parseArgs({
    options: {
      level: text('2'),
      length: text('standard'),
      modules: { type: 'string' },
      house: text('none'),
      player: text('advisor'),
      without: text('none'),
      night: { type: 'string' },
      week: { type: 'string' },
      always: { type: 'string' },
      quick: { type: 'boolean' },
      cores: text(`${availableParallelism()}`),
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
  if (night && values.week !== undefined) throw new Error('Give either --night or --week.');
  const week = values.week === undefined ? undefined : wholeNumber('week', values.week, 0, TIERS.length - 1);
  const given = week === undefined ? night?.setup : SETUP;
  return {
    ...values,
    week,
    always: values.always === undefined ? undefined : oneOf('always', values.always, LIKINGS),
    cores: wholeNumber('cores', values.cores, 1, 1024),
    setup: given ? { ...given, seed: setup.seed } : setup,
    night,
    without,
    player,
    games: wholeNumber('games', values.games, 1, 10_000_000),
  };
}

type Options = ReturnType<typeof readOptions>;

/** Games at random are so quick that handing them out one by one would cost more than playing them. */
const batchOf = ({ player, games }: Options) => (player === 'random' ? Math.ceil(games / 100) : 1);

function playSeed({ setup, night, week: tier, without, always, player, quick }: Options, seed: number): Played {
  const barred = barredWithout(without);
  const { watch, close } = notebook();
  const play = (start: GameState | Setup) =>
    player === 'random'
      ? playAtRandom(start, seed, barred, watch)
      : playOut(start, mindOf(quick ? TUNING_STRENGTH : HINT_STRENGTH, undefined, barred), watch).world;
  if (tier === undefined) {
    const world = play(night ? nightGame(night, { seed }) : { ...setup, seed });
    return close(world, world.round, rumorsFound({ world }));
  }
  const { week, world } = playWeek(seed, tier, { without, always }, play);
  const { dawns, town, day } = week;
  return {
    ...close(
      world,
      total(dawns.map(({ rounds }) => rounds)),
      dawns.flatMap(({ found }) => found),
      Object.keys(town.rumors),
    ),
    errands: dawns.flatMap(({ errand: { kind }, met, fell }) => (fell ? [] : { kind, met })),
    fellOn: isWon(week) ? undefined : DAYS[day],
  };
}

const hire = onAllCores(import.meta.url, ({ options, task }: { options: Options; task: number }) => {
  const first = task * batchOf(options);
  const length = Math.min(batchOf(options), options.games - first);
  return Array.from({ length }, (_, game) => playSeed(options, options.setup.seed + first + game));
});

if (hire)
  command(USAGE, readOptions, async (options) => {
    const { setup, night, week, without, player, games, cores, json } = options;
    if (options['list-nights']) return console.log(NIGHTS.map(({ id }) => id).join('\n'));
    const results = new Results();
    const started = performance.now();
    const crew = hire(cores);
    const tasks = seedsFrom(0, Math.ceil(games / batchOf(options))).map((task) => ({ options, task }));
    await crew.share(tasks, (batch) => {
      for (const played of batch) results.add(played);
    });
    await crew.stop();
    const summary = results.summary((performance.now() - started) / 1000);
    console.log(
      json ? JSON.stringify({ ...setup, night: night?.id, week, without, player, ...summary }) : sayResults(summary),
    );
  });
