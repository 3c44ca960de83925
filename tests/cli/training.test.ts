import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { apprentice, Tuning } from '../../src/advisor/learn/tuning';
import { UNTUNED } from '../../src/advisor/value/network';
import { playFixture } from '../../src/cli/training/fixtures';
import { KeptRun } from '../../src/cli/training/kept-run';
import { isNoWeaker, legsOf, reportOf, standingOf } from '../../src/cli/training/match';

const SCHEDULE = { rate: 0.001, lambda: 0.6, decay: 0, trust: 45 };

function experienceOf(seed: number) {
  const { play, experience } = apprentice(UNTUNED, seed);
  playFixture({ kind: 'nights', seed: 2 }, play);
  return experience;
}

test('a run that is stopped and resumed learns what an unbroken one does, prices included', () => {
  const folder = mkdtempSync(join(tmpdir(), 'tuning-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const experience = experienceOf(1);
  expect(experienceOf(1)).toEqual(experience);
  const unbroken = new Tuning(UNTUNED, 1);
  unbroken.remember(experience);
  unbroken.study(10, SCHEDULE, 1);
  new KeptRun(folder, { games: 48 }).keep(0, experience, unbroken.memory, unbroken.weights);
  const halfway = unbroken.weights;
  unbroken.study(30, SCHEDULE, 2);

  const run = new KeptRun(folder, { games: 48 });
  const resumed = new Tuning(UNTUNED, 1, run.progress.memory);
  resumed.remember(run.batch(0));
  resumed.study(30, SCHEDULE, 2);
  expect(resumed.weights).toEqual(unbroken.weights);
  expect(resumed.weights.prices.rumor).not.toBe(halfway.prices.rumor);
  expect(() => new KeptRun(folder, { games: 96 })).toThrow(/holds a run with/);
});

test('a match counts only the seeds on which the two sides differ', () => {
  const pairs = [...Array(30).fill([true, false]), ...Array(10).fill([false, true]), ...Array(60).fill([true, true])];
  const { challenger, holder, lead, interval95 } = standingOf(pairs);
  expect([challenger, holder, lead]).toEqual([90, 70, 0.2]);
  expect(interval95).toEqual([expect.closeTo(0.082, 3), expect.closeTo(0.318, 3)]);
  expect(standingOf([[true, true]]).interval95).toEqual([-1, 1]);
});

test('new weights pass only on a match that is long enough, and that they do not lose', () => {
  const passes = (level: number, won: number, lost: number) =>
    isNoWeaker(
      standingOf([
        ...Array(level).fill([true, true]),
        ...Array(won).fill([true, false]),
        ...Array(lost).fill([false, true]),
      ]),
    );
  expect([passes(3, 0, 0), passes(200, 50, 50), passes(200, 49, 51)]).toEqual([false, true, false]);
});

test('a report keeps the sides and the kinds apart', () => {
  const [challenger, holder] = [{}, {}];
  const legs = legsOf({ challenger, holder, kinds: ['full', 'weeks'], games: 3, seed: 1, quick: true });
  const results = legs.map(({ weights, fixture }) => ({
    won: (weights === challenger) === (fixture.kind === 'full'),
    estimates: fixture.kind === 'full' ? [0.9] : [],
  }));
  expect(reportOf(legs, results)).toMatchObject({
    byKind: [
      { kind: 'full', lead: 1 },
      { kind: 'weeks', lead: -1 },
    ],
    all: { lead: 0 },
    fifths: [{ positions: 3, won: 1 }],
  });
});
