import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import iconSet from '@iconify-json/game-icons/info.json';
import semver from 'semver';
import { globSync } from 'tinyglobby';
import { expect, onTestFinished, test } from 'vitest';
import { engines } from '../../package.json';
import { packages } from '../../package-lock.json';
import credit from '../../src/ui/shell/icon-credit.json';
import { npmRun } from './npm';

const readme = readFileSync('README.md', 'utf8');

test('every dependency runs on the Node versions that the package and the README name', () => {
  const fits = (needs) => engines.node.split('||').every((range) => semver.satisfies(semver.minVersion(range), needs));
  const misfits = Object.entries(packages).filter(([, { engines }]) => engines?.node && !fits(engines.node));
  expect(misfits.map(([name]) => name)).toEqual([]);
  for (const version of engines.node.match(/(?<=[=^])\d+(\.[1-9]\d*)?/g)) expect(readme).toContain(` ${version}`);
});

test('the README credits the icons as the game does, under the licence of the installed set', () => {
  expect(iconSet.license.spdx).toBe('CC-BY-3.0');
  expect(readme).toContain(`Icons made by ${credit.madeBy}`);
  expect(Object.values(credit).filter((part) => !readme.includes(part))).toEqual([]);
});

test('no style needs a later Safari than the README names', () => {
  const later = /\bsafe (start|end|center)|contain-intrinsic|content-visibility|@starting-style|light-dark\(/;
  expect(readme).toContain('Safari 16.4');
  expect(globSync('src/**/*.css').filter((file) => later.test(readFileSync(file, 'utf8')))).toEqual([]);
});

test.each(['start', 'scenario', 'soak', 'tune', 'match', 'bench'])(
  '%s names a flag that it does not know',
  (script) => {
    const { status, stdout, stderr } = npmRun(script, ['--colour']);
    expect([status, stdout, stderr]).toEqual([2, '', expect.stringMatching(/'--colour'.*\nUsage/)]);
  },
);

test('tune takes its file from the folder where it was called', () => {
  const folder = mkdtempSync(join(tmpdir(), 'tuning-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'mine.json'), '\uFEFF{ "features": 1 }');
  const { status, stderr } = npmRun('tune', ['--weights', 'mine.json'], folder);
  expect([status, stderr]).toEqual([
    2,
    expect.stringContaining('mine.json cannot be used. It is not a set of weights.'),
  ]);
});
