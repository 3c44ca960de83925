import { parseArgs } from 'node:util';
import { LEVELS, type Level } from '../engine';
import { luckOf } from './soak/luck';
import { playOut } from './soak/play';
import { startOf } from './soak/starts';
import { Tally } from './soak/tally';

const USAGE = `Usage: npm run -s soak -- [--level 2-5] [--games N] [--seed FIRST] [--counts]
Plays seeded random games, each from setup and from a late position, and checks the invariants after every action.
Without options: 2,000 seeds at Level II and 1,000 at each other level, and everything must be reached.
--counts lists every count, not only the rarest.`;

/** Every so many seeds are also played through the public functions, which are far slower. */
const TWICE_EVERY = 25;

function readOptions() {
  const text = { type: 'string' } as const;
  const flag = { type: 'boolean' } as const;
  const { values } = parseArgs({ options: { level: text, games: text, seed: text, counts: flag, help: flag } });
  const whole = (name: 'games' | 'seed'): number | undefined => {
    const given = values[name];
    if (given !== undefined && !/^[1-9]\d{0,8}$/.test(given)) throw new Error(`--${name} takes a whole number from 1.`);
    return given === undefined ? undefined : Number(given);
  };
  const levels = LEVELS.filter((level) => values.level === undefined || values.level === String(level));
  if (levels.length === 0) throw new Error('--level takes 2, 3, 4 or 5.');
  return { ...values, levels, games: whole('games'), seed: whole('seed') ?? 1 };
}

/** Says how many games had a fault. */
function soak(level: Level, seeds: number[], late: boolean, tally: Tally): number {
  const name = `Level ${level}, from ${late ? 'late positions' : 'setup'}`;
  const sums = { won: 0, actions: 0, faults: 0 };
  for (const seed of seeds) {
    try {
      const options = { twice: seed % TWICE_EVERY === 0, watch: tally.watch };
      const { world, actions } = playOut(startOf(level, seed, late), luckOf(seed), options);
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

function main(): number {
  let options: ReturnType<typeof readOptions>;
  try {
    options = readOptions();
  } catch (error) {
    console.error(`${error instanceof Error ? error.message : error}\n${USAGE}`);
    return 2;
  }
  const { levels, games, seed, counts = false, help } = options;
  if (help) {
    console.log(USAGE);
    return 0;
  }
  const tally = new Tally();
  let faults = 0;
  for (const level of levels) {
    const seeds = Array.from({ length: games ?? (level === 2 ? 2000 : 1000) }, (_, index) => seed + index);
    for (const late of [false, true]) faults += soak(level, seeds, late, tally);
  }
  const isWhole = games === undefined && levels.length === LEVELS.length;
  if (isWhole || counts) console.log(tally.lines(counts).join('\n'));
  const missed = isWhole ? tally.missed() : [];
  if (missed.length > 0) console.log(`Never reached: ${missed.join(', ')}`);
  return faults + missed.length > 0 ? 1 : 0;
}

process.exitCode = main();
