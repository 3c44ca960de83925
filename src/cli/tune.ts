import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { FIRST_TUNING_SEED, Tuning, tuningSetup } from '../advisor/learn/tuning';
import { UNTUNED } from '../advisor/value/network';
import { rumorsFound } from '../engine/app';
import { callersPath, command, HELP, wholeNumber } from './options';
import { notebook, Results, sayResults } from './simulate/results';

const USAGE = `Usage: npm run -s tune -- [options]
Lets the advisor play itself better, and writes its weights after every report.
  --games N      games to play; default 2000
  --seed S       the first seed, from ${FIRST_TUNING_SEED} (the default)
  --weights FILE read if it exists, and written; default src/advisor/value/weights.json
  --keep FILE    adds each game to this file, and first studies those already in it
  --study N      batches to study before the first game; default 0
  --rate N       the learning rate in millionths; default 300
  --lambda N     how far a position learns from the rest of its game, in percent; default 60
  --decay N      the pull back to the starting weights in millionths; default 10000
  --trust N      how much more a trial counts than a position of a game; default 40`;

const REPORT_EVERY = 50;

function readOptions() {
  const text = (fallback: string) => ({ type: 'string', default: fallback }) as const;
  const { values } = parseArgs({
    options: {
      games: text('2000'),
      seed: text(`${FIRST_TUNING_SEED}`),
      weights: text(resolve('src/advisor/value/weights.json')),
      keep: { type: 'string' },
      study: text('0'),
      rate: text('300'),
      lambda: text('60'),
      decay: text('10000'),
      trust: text('40'),
      ...HELP,
    },
  });
  const seed = wholeNumber('seed', values.seed, FIRST_TUNING_SEED, 2 ** 30);
  const weights = callersPath(values.weights);
  const tuning = new Tuning(existsSync(weights) ? JSON.parse(readFileSync(weights, 'utf8')) : UNTUNED, seed);
  return {
    ...values,
    weights,
    keep: values.keep && callersPath(values.keep),
    tuning,
    seed,
    games: wholeNumber('games', values.games, 0, 1_000_000),
    study: wholeNumber('study', values.study, 0, 1_000_000),
    schedule: {
      rate: wholeNumber('rate', values.rate, 1, 100_000) / 1e6,
      lambda: wholeNumber('lambda', values.lambda, 0, 100) / 100,
      trust: wholeNumber('trust', values.trust, 0, 1000),
      decay: wholeNumber('decay', values.decay, 0, 100_000) / 1e6,
    },
  };
}

command(USAGE, readOptions, ({ tuning, games, seed, weights, keep, study, schedule }) => {
  const save = () => writeFileSync(weights, `${JSON.stringify(tuning.weights)}\n`);
  const kept = keep && existsSync(keep) ? readFileSync(keep, 'utf8').split('\n') : [];
  for (const line of kept) if (line.trim()) tuning.remember(JSON.parse(line));
  tuning.study(study, schedule);
  save();
  for (let first = 0; first < games; first += REPORT_EVERY) {
    const results = new Results();
    const started = performance.now();
    const end = Math.min(games, first + REPORT_EVERY);
    for (let game = first; game < end; game++) {
      const setup = tuningSetup(seed + game);
      const { world, actions } = tuning.play(setup);
      results.add(notebook().close(world, world.round, rumorsFound({ world })));
      tuning.remember({ setup, actions });
      tuning.study(2, schedule);
      if (keep) appendFileSync(keep, `${JSON.stringify({ setup, actions })}\n`);
    }
    save();
    console.log(`${end}: ${sayResults(results.summary((performance.now() - started) / 1000)).replaceAll('\n', '; ')}`);
  }
});
