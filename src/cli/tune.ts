import { existsSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { apprentice, type Experience, Tuning } from '../advisor/learn/tuning';
import { UNTUNED, type Weights } from '../advisor/value/network';
import { type Crew, onAllCores, seedsFrom } from './cores';
import { callersPath, command, HELP, oneOf, text, wholeNumber } from './options';
import { FIRST_TUNING_SEED, KINDS, playFixture, tuningFixture } from './training/fixtures';
import { KeptRun } from './training/kept-run';
import { isNoWeaker, type Leg, type LegResult, legsOf, playLeg, reportOf, sayReport } from './training/match';
import { readWeights, STORED_WEIGHTS } from './training/weights-file';

const USAGE = `Usage: npm run -s tune -- [options]
Lets the advisor learn by playing, then plays a match against the weights in use, and replaces them if it is no weaker.
It can be stopped at any time, and the same command goes on from there. The defaults are the recipe.
  --games N      full games, Nights and Weeks to play; default 3400
  --from START   priors, or weights to train on from those in use; default priors
  --with FOLDER  also learn from the games that another run has kept
  --seed S       the first seed, from ${FIRST_TUNING_SEED} (the default)
  --weights FILE the weights in use; default ${STORED_WEIGHTS}
  --keep FOLDER  where the run is kept, with its latest weights.json; default .tuning
  --study N      steps of learning for each game; default 4
  --rate N       the first learning rate in millionths, which falls to a seventh; default 500
  --lambda N     how far a position learns from the rest of its game, in percent; default 60
  --decay N      the pull back to the starting weights in millionths; default 40
  --trust N      how much more a trial counts than a position of a game; default 45
  --match N      games of each kind in the match; default 100
  --cores N      default all; the results are the same`;

/** So many games are played with the same weights, and then kept. */
const BATCH = 24;
const LAST_RATE = 1 / 7;
/** Far from the seeds of the documented figures, and below those of tuning. */
const MATCH_SEED = 500_000;

function readOptions() {
  const { values } = parseArgs({
    options: {
      games: text('3400'),
      from: text('priors'),
      with: { type: 'string' },
      seed: text(`${FIRST_TUNING_SEED}`),
      weights: text(resolve(STORED_WEIGHTS)),
      keep: text(resolve('.tuning')),
      study: text('4'),
      rate: text('500'),
      lambda: text('60'),
      decay: text('40'),
      trust: text('45'),
      match: text('100'),
      cores: text(`${availableParallelism()}`),
      ...HELP,
    },
  });
  const earlier = values.with === undefined ? undefined : new KeptRun(callersPath(values.with));
  if (earlier && !earlier.progress) throw new Error(`${values.with} holds no kept run.`);
  const recipe = {
    ...(earlier && { borrowedBatches: earlier.progress?.batches }),
    games: wholeNumber('games', values.games, 1, 1_000_000),
    from: oneOf('from', values.from, ['priors', 'weights']),
    seed: wholeNumber('seed', values.seed, FIRST_TUNING_SEED, 2 ** 30),
    study: wholeNumber('study', values.study, 1, 1000),
    rate: wholeNumber('rate', values.rate, 1, 100_000),
    lambda: wholeNumber('lambda', values.lambda, 0, 100),
    decay: wholeNumber('decay', values.decay, 0, 100_000),
    trust: wholeNumber('trust', values.trust, 0, 1000),
  };
  const file = callersPath(values.weights);
  return {
    help: values.help,
    recipe,
    earlier,
    file,
    holder: existsSync(file) ? readWeights(file) : UNTUNED,
    run: new KeptRun(callersPath(values.keep), recipe),
    match: wholeNumber('match', values.match, 1, 100_000),
    cores: wholeNumber('cores', values.cores, 1, 1024),
  };
}

type Options = ReturnType<typeof readOptions>;
type Task = Leg | { weights: Weights; seed: number };
type Result = LegResult & Experience;

function work(task: Task): Result {
  if ('fixture' in task) return { ...playLeg(task), lessons: [], trials: [] };
  const { play, experience } = apprentice(task.weights, task.seed);
  return { won: playFixture(tuningFixture(task.seed), play), estimates: [], ...experience };
}

async function train(crew: Crew<Task, Result>, { recipe, holder, run, earlier }: Options): Promise<Weights> {
  const { games, from, seed, study, rate, lambda, decay, trust } = recipe;
  const tuning = new Tuning(from === 'priors' ? UNTUNED : holder, seed, run.progress?.memory);
  for (let batch = 0; earlier && batch < (recipe.borrowedBatches ?? 0); batch++) tuning.remember(earlier.batch(batch));
  for (let batch = 0; batch * BATCH < games; batch++) {
    if (batch < (run.progress?.batches ?? 0)) {
      tuning.remember(run.batch(batch));
      continue;
    }
    const [before, { weights }] = [batch * BATCH, tuning];
    const seeds = seedsFrom(seed + before, Math.min(BATCH, games - before));
    const results = await crew.resultsOf(seeds.map((one) => ({ weights, seed: one })));
    const experience = {
      lessons: results.flatMap(({ lessons }) => lessons),
      trials: results.flatMap(({ trials }) => trials),
    };
    const schedule = {
      rate: (rate / 1e6) * LAST_RATE ** (before / games),
      lambda: lambda / 100,
      decay: decay / 1e6,
      trust,
    };
    tuning.remember(experience);
    tuning.study(study * seeds.length, schedule, -1 - seed - before);
    run.keep(batch, experience, tuning.memory, tuning.weights);
    console.log(
      `${before + seeds.length} of ${games}: won ${results.filter(({ won }) => won).length} of the last ${seeds.length}`,
    );
  }
  return tuning.weights;
}

const hire = onAllCores(import.meta.url, work);

if (hire)
  command(USAGE, readOptions, async (options) => {
    const { holder, file, match, cores } = options;
    const crew = hire(cores);
    const challenger = await train(crew, options);
    const legs = legsOf({ challenger, holder, kinds: KINDS, games: match, seed: MATCH_SEED, quick: false });
    const report = reportOf(legs, await crew.resultsOf(legs));
    await crew.stop();
    console.log(sayReport(report));
    if (!isNoWeaker(report.all))
      return console.log(`The match does not show the new weights to be as good, so ${file} stays as it is.`);
    writeFileSync(file, `${JSON.stringify(challenger)}\n`);
    console.log(`The new weights are in ${file}.`);
  });
