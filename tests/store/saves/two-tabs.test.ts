// @vitest-environment jsdom
import { Blob } from 'node:buffer';
import { IDBDatabase } from 'fake-indexeddb';
import { createStore, set } from 'idb-keyval';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { dailySetup } from '../../../src/store/modes/daily-game';
import { linkOf, readLink } from '../../../src/store/saves/link';
import { titleOf } from '../../../src/store/saves/title';
import { moments, textOf } from './games';
import { newBrowser, newTab } from './tabs';

const game = moments({ level: 2 }, 1);
const other = moments({ level: 3 }, 2, 2);
const progress = async (tab) => (await tab.list()).map(({ summary }) => [summary.name, summary.actions]);

beforeEach(newBrowser);
afterEach(() => vi.restoreAllMocks());

/** One tab has listed a game, which the other has then played further. */
async function staleList() {
  const [playing, listing] = [await newTab(), await newTab()];
  await playing.saveSession(game[1]);
  const [listed] = await listing.list();
  await listing.loadLatest();
  await playing.saveSession(game[5]);
  return { playing, listing, listed };
}

test('Export and Continue give the game as it is now, and Delete spares moves that it has not seen', async () => {
  const { listing, listed } = await staleList();
  expect(JSON.parse(await listing.gameText(listed.key)).actions).toHaveLength(5);
  expect((await listing.loadLatest()).actions).toHaveLength(5);
  expect(await listing.deleteGame(listed)).toBe(false);
  expect(await progress(listing)).toEqual([['', 5]]);
});

test('renaming neither splits a game nor takes it back', async () => {
  const { playing, listing, listed } = await staleList();
  await listing.renameGame(listed, 'Friday');
  expect(await progress(listing)).toEqual([['Friday', 5]]);
  await playing.saveSession(game[6]);
  expect(await progress(listing)).toEqual([['Friday', 6]]);
  expect(playing.notice()).toBeUndefined();
});

test('a deleted game only comes back when the players keep it', async () => {
  const { playing, listing, listed } = await staleList();
  await listing.deleteGame((await listing.list())[0]);
  expect(await listing.renameGame(listed, 'Friday')).toBe(false);
  await playing.saveSession(game[6]);
  await playing.saveSession(game[7]);
  expect([await playing.list(), playing.notice(), playing.isAtRisk()]).toEqual([[], 'deleted', true]);
  await playing.storeAgain(playing.useNotice.getState().notice.slot);
  expect([await progress(listing), playing.notice(), playing.isAtRisk()]).toEqual([[['', 7]], undefined, false]);
});

test('with the latest game deleted, Continue is the one before', async () => {
  const tab = await newTab();
  await tab.saveSession(other[1]);
  await tab.saveSession(game[3]);
  await tab.deleteGame(await tab.gameAt(game[3].id));
  expect((await tab.loadLatest()).state).toEqual(other[1].state);
  expect((await (await newTab()).loadLatest()).state).toEqual(other[1].state);
});

test('connections that close without a word are opened again', async () => {
  const used = vi.spyOn(IDBDatabase.prototype, 'transaction');
  const tab = await newTab();
  await tab.saveSession(game[1]);
  await tab.loadResults();
  for (const connection of new Set(used.mock.contexts)) connection.close();
  await tab.saveSession(game.at(-1));
  expect([tab.notice(), (await tab.loadResults()).length]).toEqual([undefined, 1]);
  expect(await progress(await newTab())).toEqual([['', game.length - 1]]);
});

test('settings and lessons follow another tab', async () => {
  const [first, second] = [await newTab(), await newTab()];
  first.useSettings.setState({ speed: 'fast' });
  first.finishLesson('turning');
  for (const key of Object.keys(localStorage)) dispatchEvent(new StorageEvent('storage', { key }));
  expect([second.useSettings.getState().speed, second.useProgress.getState().lessonsDone]).toEqual([
    'fast',
    ['turning'],
  ]);
});

test.each([
  ['blocked', globalThis, ['localStorage', 'get']],
  ['full', Storage.prototype, ['setItem']],
])('with storage %s, settings and lessons last as long as the tab, with notice', async (_, owner, what) => {
  vi.spyOn(owner, ...what).mockImplementation(() => {
    throw new DOMException('Denied', 'SecurityError');
  });
  const tab = await newTab();
  tab.finishLesson('turning');
  tab.finishLesson('stations');
  tab.setQuiet('dice', false);
  expect([tab.storedProgress().lessonsDone, tab.storedSettings().asks]).toEqual([['turning', 'stations'], ['dice']]);
  expect(tab.useUnkept.getState().news).toBe(true);
  vi.restoreAllMocks();
  tab.finishLesson('a-round');
  tab.setQuiet('dice', true);
  expect(tab.useUnkept.getState()).toEqual({ names: [], news: false });
});

test('unnamed games have different titles, and Play on keeps a name', async () => {
  const titles = [0, 1000].map((later) => titleOf({ name: '', session: { ...game[0], began: game[0].began + later } }));
  expect(titles[0]).not.toBe(titles[1]);
  const tab = await newTab();
  await tab.importGame(new Blob([textOf(game[0], 'Friday')]));
  const session = await tab.loadLatest();
  tab.playOnFrom(session, session);
  expect((await progress(tab)).map(([name]) => name).sort()).toEqual(['Friday', 'Friday (played on)']);
});

const runs = async (tab) => (await tab.loadResults()).map(({ run, later }) => [Number.parseInt(run, 10), later]).sort();

test('finishing an earlier export another way leaves the first result, whatever its date', async () => {
  const [first, second] = [game.at(-1), moments(game[2], 7).at(-1)];
  const tab = await newTab();
  await tab.recordResult({ session: first, played: 9 });
  for (const session of [second, first, second]) await tab.recordResult({ session, played: 1 });
  expect(await runs(tab)).toEqual(
    [
      [first.actions.length, false],
      [second.actions.length, true],
    ].sort(),
  );
});

test('the first release’s results open, and its first daily try stands', async () => {
  const setup = dailySetup(new Date('2031-05-17'));
  const old = { level: 2, won: false, houseRules: false, rewound: false, day: '2031-05-17' };
  const record = createStore('rumors-and-rails-record', 'results');
  await set([1, setup.seed, 0], { ...old, score: 4, played: 20 }, record);
  await set([2, setup.seed, 0], { ...old, score: 3, played: 10 }, record);
  const tab = await newTab();
  await tab.saveSession({ ...moments(setup, 1).at(-1), origin: { mode: 'daily-game', day: old.day } });
  expect(await tab.loadResults()).toMatchObject([
    { ...old, score: 3, later: false },
    { ...old, score: 4, later: true },
    { day: old.day, later: true },
  ]);
});

test.each([
  { level: 0, modules: [] },
  { level: 1, modules: ['expansion-1', 'expansion-2'] },
])('a game of %j keeps its setup in a link and a save, and is recorded under its level', async (chosen) => {
  const session = moments({ ...chosen, players: 2, seed: 3 }, 1).at(-1);
  const { setup } = session.state.world;
  expect(readLink(linkOf(setup)).setup).toEqual(setup);
  await (await newTab()).saveSession(session);
  const tab = await newTab();
  expect((await tab.loadLatest()).state).toEqual(session.state);
  expect(await tab.loadResults()).toMatchObject([{ level: chosen.level, day: null }]);
});
