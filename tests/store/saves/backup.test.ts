// @vitest-environment jsdom
import { Blob } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { isOlderCopy } from '../../../src/store/saves/summary';
import { moments, textOf } from './games';
import { newBrowser, newTab } from './tabs';

const kept = readFileSync('tests/fixtures/backups/version-1.json', 'utf8');
const game = moments({ level: 2 }, 1, 9);
const take = (tab, text) => tab.importFile(new Blob([text]));
const partsOf = async (tab) => JSON.parse(await (await tab.writeBackup()).file.text()).parts;
const lengths = async (tab) => (await tab.list()).map(({ summary }) => summary.actions).sort();
const changed = (change) => JSON.stringify({ ...JSON.parse(kept), ...change });

beforeEach(newBrowser);

/** The switches for tips went with the tips. */
const stillOffered = ({ tips: _first, tipsInOtherGames: _others, ...settings }) => settings;

test.each([
  ['as written', kept],
  ['saved by an editor', `\uFEFF${JSON.stringify(JSON.parse(kept), null, '\t').replaceAll('\n', '\r\n')}\r\n`],
])('a kept backup, %s, comes back whole and adds nothing the second time', async (_, text) => {
  const tab = await newTab();
  expect((await take(tab, text)).added.map(({ count }) => count)).toEqual([2, 1, 2, 1, 1]);
  expect((await take(tab, text)).added).toEqual([]);
  const { parts } = JSON.parse(kept);
  // No quiet prompt was picked, which opens as today's default.
  const { quiet, ...settings } = stillOffered(parts.settings);
  expect(quiet).toEqual([]);
  expect(await partsOf(tab)).toMatchObject({ ...parts, settings: { ...settings, asks: [] } });
  expect((await tab.list()).map(({ ok }) => ok)).toEqual([true, true]);
});

test('a kept backup with every part comes back whole', async () => {
  const text = readFileSync('tests/fixtures/backups/version-1-every-part.json', 'utf8');
  const tab = await newTab();
  expect((await take(tab, text)).added.map(({ count }) => count)).toEqual([3, 1, 2, 3, 2, 3]);
  const { positions, ...parts } = JSON.parse(text).parts;
  expect(await partsOf(tab)).toMatchObject({
    ...parts,
    settings: stillOffered(parts.settings),
    positions: expect.arrayContaining(positions),
  });
  expect((await tab.list()).map(({ ok }) => ok)).toEqual([true, true, true]);
});

test('what is here stays', async () => {
  const tab = await newTab();
  tab.useSettings.setState({ speed: 'step' });
  tab.finishLesson('stations');
  tab.reachStep('turning', 1);
  await take(tab, kept);
  expect(tab.storedSettings().speed).toBe('step');
  expect(tab.storedProgress()).toMatchObject({ lessonsDone: ['stations', 'a-round'], lessonSteps: { turning: 1 } });
});

test('a game that is further in the backup is put beside this one, once, also after it is played on', async () => {
  const source = await newTab();
  await source.saveSession(game[5]);
  const text = await (await source.writeBackup()).file.text();
  await source.saveSession(game[6]);
  expect((await take(source, text)).added).toEqual([]);

  newBrowser();
  const tab = await newTab();
  await tab.saveSession(game[2]);
  await take(tab, text);
  expect(await lengths(tab)).toEqual([2, 5]);
  const copies = (await tab.list()).map(({ summary }) => ({ ...summary, played: summary.actions }));
  expect(copies.filter((copy) => isOlderCopy(copy, copies)).map(({ actions }) => actions)).toEqual([2]);
  const { id } = await tab.loadSession((await tab.list())[0].key);
  await tab.saveSession({ ...game[8], id });
  await take(tab, text);
  expect(await lengths(tab)).toEqual([2, 8]);
});

test.each([
  [kept.slice(0, -40), /cut off/],
  [kept.slice(0, 5000), /cut off/],
  [changed({ parts: { games: [...JSON.parse(kept).parts.games, { key: 'k' }] } }), /part "games"/],
  [changed({ parts: { games: [[]] } }), /part "games"/],
  [changed({ version: 2 }), /newer version/],
  [changed({ parts: 7 }), /without its parts/],
  [changed({ parts: { ...JSON.parse(kept).parts, record: [{}] } }), /part "record"/],
])('a bad backup is refused with the cause, and stores nothing (%#)', async (text, cause) => {
  const tab = await newTab();
  expect((await take(tab, text)).problem).toMatch(cause);
  expect(await tab.list()).toEqual([]);
});

test('a backup is read game by game, whatever the games hold, and tells how far it has got', async () => {
  const games = ['a', 'b', 'c'].map((key) => ({ key, text: `${key}"}]{ü\\`.repeat(200_000) }));
  const tab = await newTab();
  const file = new Blob([changed({ parts: { games } })]);
  const reads = vi.spyOn(Blob.prototype, 'arrayBuffer');
  const shares = [];
  expect((await tab.importFile(file, (share) => shares.push(share))).added).toEqual([{ thing: 'game', count: 3 }]);
  expect(Math.max(...reads.mock.contexts.map(({ size }) => size))).toBeLessThan(file.size);
  reads.mockRestore();
  expect(shares).toEqual(shares.toSorted());
  expect(shares.at(-1)).toBeGreaterThan(0.5);
  expect((await partsOf(tab)).games.toReversed()).toEqual(games);
});

test.each([
  ['a name for a game without', { name: '' }, { name: 'New' }, 'New', []],
  ['a later name', { name: 'Old', named: 1 }, { name: 'New', named: 2 }, 'New', []],
  ['an earlier name', { name: 'New', named: 2 }, { name: 'Old', named: 1 }, 'New', []],
  ['a name of unknown age', { name: 'Here' }, { name: 'There' }, 'Here', [{ here: 'Here', there: 'There' }]],
])('a backup with %s', async (_, here, there, name, otherNames) => {
  const named = (session, naming) => JSON.stringify({ ...JSON.parse(textOf(session)), ...naming });
  const tab = await newTab();
  await tab.changeText('key', () => named(game[5], here));
  const backup = changed({ parts: { games: [{ key: 'key', text: named(game[3], there) }] } });
  const added = name === here.name ? [] : [{ thing: 'new name', count: 1 }];
  expect(await take(tab, backup)).toMatchObject({ added, otherNames });
  expect((await tab.list()).map(({ summary }) => [summary.name, summary.actions])).toEqual([[name, 5]]);
  expect((await take(tab, backup)).added).toEqual([]);
});

test('the sandbox says where a backup belongs', async () => {
  const { readScenarioFile } = await import('../../../src/store/sandbox/scenario-file');
  expect((await readScenarioFile(new Blob([kept, ' '.repeat(6e6)]))).problem).toMatch(/backup.*Saved games/);
});

test('a part from a newer version is named', async () => {
  expect((await take(await newTab(), changed({ parts: { campaign: [] } }))).unknown).toEqual(['campaign']);
});
