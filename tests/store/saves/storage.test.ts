// @vitest-environment jsdom
import { Blob } from 'node:buffer';
import { IDBObjectStore } from 'fake-indexeddb';
import { createStore, update } from 'idb-keyval';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { viewOf } from '../../../src/engine/app';
import { fileOf, moments, textOf } from './games';
import { newBrowser, newTab } from './tabs';

const game = moments({ level: 2 }, 1);
const other = moments({ level: 3 }, 2, 2);

const movedOn = (session, actions) => ({ ...game[actions], id: session.id });
const progress = (games) => games.map(({ summary }) => [summary.name, summary.actions]).sort();

beforeEach(newBrowser);
afterEach(() => vi.restoreAllMocks());

test('a burst of actions leaves the last one stored, and the browser is asked to keep it', async () => {
  const persist = vi.fn();
  Object.assign(navigator, { storage: { persist } });
  const tab = await newTab();
  await Promise.all(game.slice(0, 9).map(tab.saveSession));
  expect((await (await newTab()).loadLatest()).state).toEqual(game[8].state);
  expect(persist).toHaveBeenCalledOnce();
});

test('opening a game in a second tab changes nothing; playing it in both keeps both', async () => {
  const [first, second] = [await newTab(), await newTab()];
  await first.saveSession(game[0]);
  const stale = await second.loadLatest();
  await second.saveSession(stale);
  await first.saveSession(game[5]);
  expect(progress(await first.list())).toEqual([['', 5]]);

  await second.list();
  await second.saveSession(movedOn(stale, 1));
  await Promise.all([first.saveSession(game[6]), second.saveSession(movedOn(stale, 2))]);
  expect(progress(await first.list())).toEqual([
    ['', 6],
    [expect.stringMatching(/^Apocalypse! · .* \(copy\)$/), 2],
  ]);
  expect([first.notice(), second.notice()]).toEqual([undefined, 'copied']);
});

/** The page goes while its write has yet to reach the store. */
function leaveMidWrite(tab, session) {
  vi.spyOn(IDBObjectStore.prototype, 'get').mockReturnValueOnce({});
  void tab.saveSession(session);
  tab.setAside();
  return vi.waitFor(() => expect(IDBObjectStore.prototype.get).toHaveBeenCalled());
}

async function reopened() {
  const tab = await newTab();
  tab.takeUp();
  return tab;
}

test.each([
  ['a new game', []],
  ['the last action', [game[4]]],
])('a reload before the write is done keeps %s', async (_, earlier) => {
  const tab = await newTab();
  for (const session of earlier) await tab.saveSession(session);
  await leaveMidWrite(tab, game[5]);
  const next = await reopened();
  expect((await next.loadLatest()).state).toEqual(game[5].state);
  expect(progress(await (await reopened()).list())).toEqual([['', 5]]);
});

test('a write that landed after all makes no copy', async () => {
  const tab = await newTab();
  const writing = tab.saveSession(game[5]);
  tab.setAside();
  await writing;
  expect(progress(await (await reopened()).list())).toEqual([['', 5]]);
});

test('what was set aside never replaces another tab’s work', async () => {
  const [first, second] = [await newTab(), await newTab()];
  await first.saveSession(game[0]);
  const shared = await second.loadLatest();
  await leaveMidWrite(first, game[5]);
  await second.saveSession(movedOn(shared, 2));
  expect(progress(await (await reopened()).list())).toEqual([
    ['', 2],
    [expect.stringContaining('(copy)'), 5],
  ]);
});

/** The page goes into the browser's history, and its write waits there until `comeBack`. */
async function frozenMidWrite() {
  const tab = await newTab();
  await tab.saveSession(game[4]);
  let thaw = () => {};
  void tab.inTurn(() => new Promise((resolve) => (thaw = resolve)));
  void tab.saveSession(game[5]);
  tab.setAside();
  await Promise.resolve();
  function comeBack() {
    tab.takeBack();
    thaw();
    return tab.written();
  }
  return { tab, comeBack };
}

test.each([
  ['no other page has opened', async () => {}],
  ['another page has stored its game', async () => (await reopened()).written()],
])('a page that comes back after %s plays on without a copy', async (_, meanwhile) => {
  const { tab, comeBack } = await frozenMidWrite();
  await meanwhile();
  await comeBack();
  await tab.saveSession(game[6]);
  const next = await reopened();
  expect([progress(await next.list()), tab.notice(), next.notice()]).toEqual([[['', 6]], undefined, undefined]);
});

test('a page that comes back after its game was played on makes a copy only with a move of its own', async () => {
  const { tab, comeBack } = await frozenMidWrite();
  const next = await reopened();
  await next.saveSession(movedOn(await next.loadLatest(), 8));
  await comeBack();
  expect([progress(await tab.list()), tab.notice()]).toEqual([[['', 8]], undefined]);
  await tab.saveSession(game[6]);
  expect([(await tab.list()).length, tab.notice()]).toEqual([2, 'copied']);
});

test('a list opens a game only when its summary is missing, old or of another text', async () => {
  await (await newTab()).saveSession(game[3]);
  await (await newTab()).list();
  const summaries = createStore('rumors-and-rails-summaries', 'summaries');
  const plant = (more) =>
    update(game[3].id, (kept) => ({ ...kept, summary: { ...kept.summary, name: 'Planted' }, ...more }), summaries);
  const listed = async () => progress(await (await newTab()).list());
  await plant();
  expect(await listed()).toEqual([['Planted', 3]]);
  await plant({ version: 0 });
  expect(await listed()).toEqual([['', 3]]);
  await plant();
  await (await newTab()).changeText(game[3].id, () => textOf(game[4]));
  expect(await listed()).toEqual([['', 4]]);
  expect(JSON.stringify(await (await newTab()).list()).length).toBeLessThan(1000);
});

test('a game that was only renamed since it was listed is deleted', async () => {
  const tab = await newTab();
  await tab.saveSession(game[0]);
  const [listed] = await tab.list();
  await tab.renameGame(listed, 'Friday');
  expect([await tab.deleteGame(listed), await tab.list()]).toEqual([true, []]);
});

test('a renamed game goes on under its name, and a deleted one is gone', async () => {
  const tab = await newTab();
  await tab.saveSession(game[0]);
  const [listed] = await tab.list();
  await tab.renameGame(listed, 'Friday');
  await tab.saveSession(game[1]);
  expect(progress(await tab.list())).toEqual([['Friday', 1]]);
  await tab.deleteGame((await tab.list())[0]);
  await tab.saveSession(game[2]);
  expect(await tab.list()).toEqual([]);
});

test('full storage is told once, the game is held, and it is stored when there is room', async () => {
  const tab = await newTab();
  await tab.saveSession(other[0]);
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('No room', 'QuotaExceededError');
  });
  await tab.saveSession(game[1]);
  expect(tab.notice()).toBe('full');
  tab.notify(null);
  await tab.saveSession(game[2]);
  expect(tab.notice()).toBeUndefined();
  expect(await tab.loadLatest()).toBe(game[2]);
  const [held, old] = await tab.list();
  expect([held.stored, old.stored]).toEqual([false, true]);

  put.mockRestore();
  await tab.deleteGame(old);
  expect(progress(await (await newTab()).list())).toEqual([['', 2]]);
});

test('blocked storage is told, and the game is held', async () => {
  vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('Denied', 'SecurityError');
  });
  const tab = await newTab();
  await tab.saveSession(game[1]);
  expect(tab.notice()).toBe('blocked');
  expect(await tab.loadLatest()).toBe(game[1]);
});

test('an import never replaces a game, and a refused one stores nothing', async () => {
  const tab = await newTab();
  await tab.saveSession(game[5]);
  await tab.importGame(new Blob([textOf(game[2], 'Earlier')]));
  await tab.importGame(new Blob([textOf(game[2], 'Cut off').slice(0, -1)]));
  expect(progress(await tab.list())).toEqual([
    ['', 5],
    ['Earlier', 2],
  ]);
});

test('a game that was rolled back says so when it is opened, and is left as it was until it is played', async () => {
  const file = fileOf(game.find(({ state }) => state.resolving?.action));
  file.snapshot.resolving.answers.push('no-longer-offered');
  const tab = await newTab();
  await tab.changeText('old', () => JSON.stringify(file));
  const session = await tab.loadSession('old');
  expect(tab.notice()).toBeUndefined();
  await tab.saveSession(session);
  expect(tab.notice()).toBe('rolled-back');
  expect(await tab.storedText('old')).toBe(JSON.stringify(file));
});

test('the record counts a game once, keeps it when it is deleted or rewound', async () => {
  const tab = await newTab();
  const end = game.at(-1);
  await tab.saveSession(end);
  await tab.importGame(new Blob([textOf(end)]));
  await tab.saveSession({ ...end, rewound: true });
  for (const listed of await tab.list()) await tab.deleteGame(listed);
  const results = await tab.loadResults();
  expect(results.map(({ rewound }) => rewound)).toEqual([false, true]);
  expect(tab.tally(results)).toEqual({ wins: 0, losses: 2, best: viewOf(end.state).ending.score });
});
