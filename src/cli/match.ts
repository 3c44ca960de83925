import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { onAllCores } from './cores';
import { callersPath, command, HELP, listOf, oneOf, text, wholeNumber } from './options';
import { FIRST_TUNING_SEED, KINDS } from './training/fixtures';
import { legsOf, playLeg, reportOf, sayReport } from './training/match';
import { readWeights, STORED_WEIGHTS } from './training/weights-file';

const USAGE = `Usage: npm run -s match -- CHALLENGER.json [HOLDER.json] [options]
Plays two sets of weights on the same seeds, and reports the challenger's lead. The holder is the stored set by default.
  --games N    of each kind; default 100
  --only LIST  of ${KINDS.join(', ')}; default all
  --seed S     default 1; the seeds stay below those of tuning
  --quick      the advisor thinks as little as in Rate it
  --cores N    default all; the results are the same
  --json       print the results as JSON`;

function readOptions() {
  const flag = { type: 'boolean', default: false } as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      games: text('100'),
      only: text(`${KINDS}`),
      seed: text('1'),
      cores: text(`${availableParallelism()}`),
      quick: flag,
      json: flag,
      ...HELP,
    },
  });
  const [challenger = STORED_WEIGHTS, holder = STORED_WEIGHTS] = positionals.map(callersPath);
  if (!values.help && ![1, 2].includes(positionals.length)) throw new Error('Name one or two files of weights.');
  const games = wholeNumber('games', values.games, 1, 100_000);
  const kinds = [...new Set(listOf(values.only))].map((kind) => oneOf('only', kind, KINDS));
  if (kinds.length === 0) throw new Error(`--only takes at least one of ${KINDS.join(', ')}.`);
  return {
    ...values,
    challenger: readWeights(challenger),
    holder: readWeights(holder),
    kinds,
    games,
    seed: wholeNumber('seed', values.seed, 0, FIRST_TUNING_SEED - games),
    cores: wholeNumber('cores', values.cores, 1, 1024),
  };
}

const hire = onAllCores(import.meta.url, playLeg);

if (hire)
  command(USAGE, readOptions, async (options) => {
    const [legs, crew] = [legsOf(options), hire(options.cores)];
    const results = await crew.resultsOf(legs);
    await crew.stop();
    const report = reportOf(legs, results);
    console.log(options.json ? JSON.stringify(report) : sayReport(report));
  });
