import { parseArgs } from 'node:util';
import { NIGHTS } from '../campaign/nights/all-nights';
import { nightGame } from '../campaign/nights/night';
import { type GameState, LEVELS } from '../engine/app';
import { command, HELP, oneOf, wholeNumber } from './options';
import { luckOf } from './soak/luck';
import { playOut } from './soak/play';
import { startOf } from './soak/starts';
import { Tally } from './soak/tally';

const USAGE = `Usage: npm run -s soak -- [--level 0-5] [--games N] [--seed FIRST] [--counts]
Plays seeded random games, each from setup and from a late position, and checks the invariants after every action.
Without options: 2,000 seeds at Level II and 1,000 at each other level, and everything must be reached.
Without --level, each Night is played too, for a tenth as many seeds.
--counts lists every count, not only the rarest.`;

/** Every so many seeds are also played through the public functions, which are far slower. */
const TWICE = { every: 25, most: 80 };

function readOptions() {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({
    options: { level: text, games: text, seed: text, counts: { type: 'boolean' }, ...HELP },
  });
  const { level, games, seed = '1' } = values;
  return {
    ...values,
    levels: level === undefined ? LEVELS : [oneOf('level', level, LEVELS)],
    games: games === undefined ? undefined : wholeNumber('games', games, 1, 10_000_000),
    seed: wholeNumber('seed', seed, 1, 999_999_999),
  };
}

/** Says how many games had a fault. */
function soak(name: string, seeds: number[], start: (seed: number) => GameState, tally?: Tally): number {
  const sums = { won: 0, actions: 0, faults: 0 };
  const every = Math.max(TWICE.every, Math.ceil(seeds.length / TWICE.most));
  for (const seed of seeds) {
    try {
      const options = { twice: seed % every === 0, watch: tally?.watch };
      const { world, actions } = playOut(start(seed), luckOf(seed), options);
      sums.won += Number(world.ending?.outcome === 'won');
      sums.actions += actions.length;
    } catch (error) {
      sums.faults++;
      console.log(`${name}, seed ${seed}:`, seeds.length > 1 && error instanceof Error ? error.message : error);
    }
  }
  console.log(`${name}: ${seeds.length} games, ${sums.actions} actions, ${sums.won} won, ${sums.faults} faults`);
  return sums.faults;
}

command(USAGE, readOptions, ({ levels, games, seed, counts = false }) => {
  const everyLevel = levels.length === LEVELS.length;
  const isWhole = games === undefined && everyLevel;
  // Counting slows every ability down.
  const tally = isWhole || counts ? new Tally() : undefined;
  const seedsFor = (length: number) => Array.from({ length }, (_, index) => seed + index);
  let faults = 0;
  for (const level of levels) {
    const seeds = seedsFor(games ?? (level === 2 ? 2000 : 1000));
    for (const late of [false, true]) {
      const name = `Level ${level}, from ${late ? 'late positions' : 'setup'}`;
      faults += soak(name, seeds, (seed) => startOf(level, seed, late), tally);
    }
  }
  for (const night of everyLevel ? NIGHTS : []) {
    const seeds = seedsFor(Math.ceil((games ?? 1000) / 10));
    faults += soak(night.title, seeds, (seed) => nightGame(night, { seed }), tally);
  }
  if (tally) console.log(tally.lines(counts).join('\n'));
  const missed = isWhole && tally ? tally.missed() : [];
  if (missed.length > 0) console.log(`Never reached: ${missed.join(', ')}`);
  process.exitCode = faults + missed.length > 0 ? 1 : 0;
});
