import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import iconSet from '@iconify-json/game-icons/info.json';
import semver from 'semver';
import { expect, onTestFinished, test } from 'vitest';
import { engines } from '../../package.json';
import { packages } from '../../package-lock.json';
import credit from '../../src/ui/screens/icon-credit.json';
import { npmRun } from './npm';

const readme = readFileSync('README.md', 'utf8');

test('every dependency runs on the Node versions that the package and the README name', () => {
  const fits = (needs) => engines.node.split('||').every((range) => semver.satisfies(semver.minVersion(range), needs));
  const misfits = Object.entries(packages).filter(([, { engines }]) => engines?.node && !fits(engines.node));
  expect(misfits.map(([name]) => name)).toEqual([]);
  for (const version of engines.node.match(/(?<=[=^])\d+(\.[1-9]\d*)?/g)) expect(readme).toContain(` ${version}`);
});

test('the icon credit says what the installed set says, and the README has it too', () => {
  const { author, license } = iconSet;
  expect([credit.author, credit.artists, 'CC-BY-3.0']).toEqual([author.name, license.url, license.spdx]);
  expect(Object.values(credit).filter((part) => !readme.includes(part))).toEqual([]);
});

test.each(['start', 'scenario', 'soak', 'tune', 'bench'])('%s names a flag that it does not know', (script) => {
  const { status, stdout, stderr } = npmRun(script, ['--colour']);
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringMatching(/'--colour'.*\nUsage/)]);
});

test('tune takes its file from the folder where it was called', () => {
  const folder = mkdtempSync(join(tmpdir(), 'tuning-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  npmRun('tune', ['--games', '0', '--weights', 'mine.json'], folder);
  expect(readdirSync(folder)).toEqual(['mine.json']);
});
