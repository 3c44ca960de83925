import { readFileSync } from 'node:fs';
import { expect, type Page, test } from '@playwright/test';
import { viewOf } from '../src/engine/app';
import { fileOf, moments, textOf } from '../tests/store/saves/games';
import { expectAccessible, play, startGame, useSettings } from './driver';

const game = moments({ level: 2 }, 1);
const end = game.at(-1);
const actions = (from: number, to: number) => end.actions.slice(from, to);
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const follow = (page: Page, name: string) => page.getByRole('link', { name }).click();
const expectPlayed = (page: Page, count: number) =>
  expect(page.locator('main.table')).toHaveAttribute('data-played', `${count}`);
const rows = (page: Page) => page.locator('.game-row');

async function importFiles(page: Page, ...texts: string[]) {
  await useSettings(page);
  await page.goto('./#/saves');
  const files = texts.map((text, index) => ({
    name: `${index}.json`,
    mimeType: 'application/json',
    buffer: Buffer.from(text),
  }));
  await page.getByLabel('Import').setInputFiles(files);
  await expect(page.getByRole('status').locator('p')).toHaveCount(texts.length);
}

async function openAt(page: Page, session) {
  await importFiles(page, textOf(session));
  await page.getByRole('button', { name: /Continue|Open/ }).click();
  await expectPlayed(page, session.actions.length);
}

async function downloaded(page: Page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return readFileSync(await download.path(), 'utf8');
}

/** Runs `job` on the browser's store of games, after any write that is under way. */
const inStorage = (page: Page, job: string) =>
  page.evaluate(`new Promise((resolve) => {
    indexedDB.open('rumors-and-rails-games').onsuccess = ({ target }) => {
      const request = target.result.transaction('games', 'readwrite').objectStore('games').${job};
      request.transaction.oncomplete = () => resolve(request.result);
    };
  })`);
const storedCounts = async (page: Page) =>
  (await inStorage(page, 'getAll()')).map((text) => JSON.parse(text).actions.length).sort((a, b) => a - b);

/** A random game, and a moment at which a fight waits for an answer. */
function gameWithFight() {
  for (let seed = 1; ; seed++) {
    const game = moments({ level: 4 }, seed, 40);
    const at = game.slice(0, -2).findIndex(({ state }, index) => index > 0 && state.decision?.combat);
    if (at > 0) return { game, at };
  }
}

test('a reload in mid-fight resumes the fight, and it ends as it would have', async ({ page }) => {
  const { game, at } = gameWithFight();
  const actions = (from: number, to: number) => game.at(-1).actions.slice(from, to);
  await openAt(page, game[at - 1]);
  await play(page, game[at - 1].state, actions(at - 1, at));
  const dock = page.getByRole('region', { name: 'Orders' });
  await expect.poll(() => storedCounts(page)).toEqual([at]);
  await page.reload();
  await expect(dock).toContainText(viewOf(game[at].state).decision.prompt);
  await play(page, game[at].state, actions(at, at + 2));
  await press(page, 'Menu');
  const exported = JSON.parse(await downloaded(page, page.getByRole('button', { name: 'Export' })));
  expect(exported.snapshot).toEqual(fileOf(game[at + 2]).snapshot);
});

test('two tabs that play one game each keep their own', async ({ page, context }) => {
  await startGame(page, end.setup);
  const second = await context.newPage();
  await second.goto('./#/game');
  await expectPlayed(second, 0);
  await play(page, game[0].state, actions(0, 3));
  await play(second, game[0].state, actions(0, 1));
  await expect(second.getByRole('alert')).toContainText('another tab');
  await expect.poll(() => storedCounts(page)).toEqual([1, 3]);
  await Promise.all([page.reload(), second.reload()]);
  await expectPlayed(page, 3);
  await expectPlayed(second, 1);
});

test('with storage full, play goes on and the game can be exported', async ({ page, context, baseURL }) => {
  const browser = await context.newCDPSession(page);
  await browser.send('Storage.overrideQuotaForOrigin', { origin: new URL(baseURL).origin, quotaSize: 1 });
  await startGame(page, end.setup);
  await expect(page.getByRole('alert')).toContainText('Storage is full');
  await expectAccessible(page);
  await play(page, game[0].state, actions(0, 2));
  const exported = JSON.parse(await downloaded(page, page.getByRole('button', { name: 'Export' })));
  expect(exported.snapshot).toEqual(fileOf(game[2]).snapshot);

  await browser.send('Storage.overrideQuotaForOrigin', { origin: new URL(baseURL).origin });
  await play(page, game[2].state, actions(2, 3));
  await expect(page.getByRole('complementary', { name: 'Saving' })).toBeHidden();
  expect(await storedCounts(page)).toEqual([3]);
});

test('a setting that cannot be stored gets a bar, which covers nothing and stays on its screen', async ({ page }) => {
  await openAt(page, game[0]);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('No room', 'QuotaExceededError');
    };
  });
  await page.goto('./#/saves');
  await press(page, 'Got it');
  const bar = page.getByRole('complementary', { name: 'Saving progress' });
  await expect(bar).toContainText('Storage is full');
  const [above, below] = [await bar.boundingBox(), await page.getByRole('main').boundingBox()];
  expect(above.y + above.height).toBeLessThanOrEqual(below.y);
  const asks = () => {
    const event = Object.defineProperty(new Event('beforeunload'), 'returnValue', { writable: true, value: '' });
    dispatchEvent(event);
    return event.returnValue;
  };
  expect(await page.evaluate(asks)).toBeTruthy();
  await follow(page, 'Record');
  await expect(bar).toBeHidden();
});

test('a damaged save hides no other; games are imported, renamed, exported and deleted', async ({ page }) => {
  const cut = textOf(game[9]).slice(0, 5000);
  await importFiles(page, textOf(game[5], 'Friday'), cut, textOf(end));
  await expect(page.getByRole('status')).toContainText('1.json was not imported. It is cut off');
  await inStorage(page, `put(${JSON.stringify(cut)}, 'zzz')`);
  await page.reload();
  await expect(rows(page)).toHaveCount(3);
  await expectAccessible(page);
  const damaged = rows(page).filter({ hasText: 'cut off' });
  expect(await downloaded(page, damaged.getByRole('button', { name: 'Export' }))).toBe(cut);
  await damaged.getByRole('button', { name: 'Delete' }).click();
  await press(page, 'Delete for good');
  await expect(rows(page)).toHaveCount(2);

  await rows(page).filter({ hasText: 'Friday' }).getByRole('button', { name: 'Rename' }).click();
  await page.keyboard.type('<b>Saturday</b>\n');
  const renamed = rows(page).filter({ hasText: '<b>Saturday</b>' });
  await expect(renamed).toContainText(`Level II · Standard · Round ${game[5].state.world.round}`);
  await renamed.getByRole('button', { name: 'Continue' }).click();
  await expectPlayed(page, 5);
});

test('a lost game is rewound, replayed and played on, and the record keeps the loss', { tag: '@long' }, async ({
  page,
}) => {
  await openAt(page, end);
  await press(page, 'Rewind');
  await page.getByRole('radio', { name: '3', exact: true }).check();
  await expectAccessible(page);
  await press(page, 'Rewind to round 3');
  const third = game.findIndex(({ state }) => state.world.round >= 3);
  await expectPlayed(page, third);

  await press(page, 'Menu');
  await follow(page, 'Replay');
  await expectPlayed(page, 0);
  await page.getByRole('slider').fill(`${third - 2}`);
  await press(page, 'Play');
  await expectPlayed(page, third);
  await page.getByRole('slider').fill('4');
  await press(page, 'Step forward');
  await expectPlayed(page, 5);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Play on' }).click();
  await expect(page.getByRole('slider')).toBeHidden();
  await play(page, game[5].state, actions(5, 6));
  // The copy of an unfinished game is dealt afresh, so its history begins where it was made.
  await expect.poll(() => storedCounts(page)).toEqual([1, third]);

  await page.goto('./#/saves');
  await expect(rows(page).filter({ hasText: 'Rewound' })).toHaveCount(2);
  await follow(page, 'Record');
  const level = page.getByRole('table', { name: 'Full games: By the book' }).getByRole('row', { name: /^II / });
  await expect(level.getByRole('cell')).toHaveText(['0', '1', `${viewOf(end.state).ending.score}`]);
  await expectAccessible(page);
});

test('a link to a daily game of an earlier release still deals it', async ({ page }) => {
  await useSettings(page);
  await page.goto('./#/shared/seed=20310517&modules=trains+rumors&length=standard&players=1&level=2');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Shared game');
  await page.getByRole('button', { name: 'Start game' }).click();
  await expectPlayed(page, 0);
  await page.goto('./#/saves');
  await expect(rows(page)).toContainText('Daily game 2031-05-17');
});

test('a crash offers a report that imports, and the way back', async ({ page }) => {
  await openAt(page, game[3]);
  await page.evaluate(() => {
    HTMLDialogElement.prototype.showModal = () => {
      throw new Error('A fuse has blown');
    };
  });
  await press(page, 'Menu');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('The lights went out');
  await expectAccessible(page);
  const report = await downloaded(page, page.getByRole('button', { name: /report/ }));
  expect(JSON.parse(report).notes.error).toContain('A fuse has blown');
  await page.getByRole('button', { name: /before the last action/ }).click();
  await expectPlayed(page, 2);
  await importFiles(page, report);
  await expect(rows(page)).toHaveCount(2);
});

test('a sandbox game is kept, and resumes after a reload', { tag: '@long' }, async ({ page }) => {
  await openAt(page, game[0]);
  await press(page, 'Menu');
  await follow(page, 'Open in sandbox');
  await page.getByRole('link', { name: /^Play/ }).click();
  await press(page, 'Save as a game');
  await expect.poll(() => storedCounts(page)).toEqual([0, 0]);
  await page.reload();
  await press(page, 'Menu');
  await expect(page.getByRole('button', { name: 'Rewind' })).toBeVisible();
  await press(page, 'Share');
  await expect(page.getByText('No link deals this game from its start.')).toBeVisible();
  await page.goto('./#/saves');
  await expect(rows(page).filter({ hasText: 'Sandbox game' })).toHaveCount(1);
});

test('a list follows another tab, and a game deleted there stays deleted after Back', { tag: '@long' }, async ({
  page,
  context,
}) => {
  await openAt(page, game[0]);
  const second = await context.newPage();
  await second.goto('./#/saves');
  await press(second, 'Rename');
  await second.keyboard.type('Friday\n');
  await play(page, game[0].state, actions(0, 3));
  await expect(rows(second)).toContainText(`Round ${game[3].state.world.round}`);
  const exported = JSON.parse(await downloaded(second, second.getByRole('button', { name: 'Export' })));
  expect([exported.name, exported.actions.length]).toEqual(['Friday', 3]);

  await page.goto('./#/');
  await expect(page.getByRole('button', { name: 'Continue' })).toBeVisible();
  await press(second, 'Delete');
  await press(second, 'Delete for good');
  await expect(page.getByRole('button', { name: 'Continue' })).toBeHidden();
  await page.goBack();
  await expect(page).toHaveURL(/#\/new$/);
  expect(await storedCounts(page)).toEqual([]);
});

test('a backup is imported and shared, and the note on lasting storage is read once', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => void Object.assign(window, { shared: await files[0].text() });
  });
  const kept = readFileSync('tests/fixtures/backups/version-1.json', 'utf8');
  await importFiles(page, kept, kept);
  await expect(page.getByRole('status').locator('p')).toHaveText([/2 games, 1 result/, /nothing that is not here/]);
  await press(page, 'Back up everything');
  await press(page, 'Share');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(JSON.parse(await page.evaluate('shared')).parts.games).toEqual(JSON.parse(kept).parts.games);
  await press(page, 'Got it');
  await page.reload();
  await expect(rows(page)).toHaveCount(2);
  await expect(page.getByText('may delete your games')).toBeHidden();
});
