import { parseArgs } from 'node:util';
import { onAllCores, seedsFrom } from './cores';
import { command, HELP, wholeNumber } from './options';
import { randomWeek, weekProblems } from './soak/weeks';

const USAGE = `Usage: npm run -s soak:weeks -- [--games N] [--seed FIRST]
Plays Long Weeks at random, and looks at every day for an impossible position or an errand that cannot be met.
Without options: 10,000 Weeks from seed 1.`;

function faultsOf(seed: number): string[] {
  const faults: string[] = [];
  try {
    for (const week of randomWeek(seed))
      for (const problem of weekProblems(week)) faults.push(`day ${week.day}: ${problem}`);
  } catch (error) {
    faults.push(`${error}`);
  }
  return faults.map((fault) => `Seed ${seed}, ${fault}`);
}

function readOptions() {
  const { values } = parseArgs({
    options: { games: { type: 'string', default: '10000' }, seed: { type: 'string', default: '1' }, ...HELP },
  });
  return {
    ...values,
    games: wholeNumber('games', values.games, 1, 10_000_000),
    seed: wholeNumber('seed', values.seed, 0, 999_999_999),
  };
}

const hire = onAllCores(import.meta.url, faultsOf);

if (hire)
  command(USAGE, readOptions, async ({ games, seed }) => {
    let faulty = 0;
    const crew = hire();
    await crew.share(seedsFrom(seed, games), (faults) => {
      for (const fault of faults) console.log(fault);
      faulty += Number(faults.length > 0);
    });
    await crew.stop();
    console.log(`${games} Weeks, ${faulty} with a fault`);
    process.exitCode = Number(faulty > 0);
  });
