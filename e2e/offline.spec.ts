import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';
import sirv from 'sirv';
import { filesOf, GAME_PATH } from '../src/cli/serve/files';
import { moments } from '../tests/store/saves/games';
import { play, startGame, touch } from './driver';

const game = moments({ level: 2 }, 1, 3);
const { setup, actions } = game.at(-1);
const SUB_PATH = 'games/zeds/';

/** A copy of the build, which a plain file server of the test's own serves from a sub-path. */
const test = base.extend({
  serviceWorkers: 'allow',
  site: async ({ context, serviceWorkers }, use, testInfo) => {
    const folder = testInfo.outputPath('site', SUB_PATH);
    cpSync(process.env.E2E_DIST ?? 'dist', folder, { recursive: true });
    const server = createServer(sirv(testInfo.outputPath('site'), { dev: true }));
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
    const address = `http://127.0.0.1:${server.address().port}/${SUB_PATH}`;
    const stop = () => server.close().closeAllConnections();
    const strays = [];
    context.on('request', (request) => request.url().startsWith(address) || strays.push(request.url()));
    // Without a service worker, a page is bound to ask for files that a deploy has taken away.
    if (serviceWorkers === 'allow')
      context.on('response', (response) => response.status() < 400 || strays.push(response.url()));
    await use({ address, folder, stop });
    stop();
    expect(strays, 'requests that fail, or leave the sub-path').toEqual([]);
  },
});

const cached = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

test('from a sub-path it installs, and after one visit reloads and plays offline', async ({ page, context, site }) => {
  await page.goto(site.address);
  await cached(page);
  const browser = await context.newCDPSession(page);
  const { errors, data } = await browser.send('Page.getAppManifest');
  expect([errors, JSON.parse(data)]).toMatchObject([[], { display: 'standalone', start_url: './' }]);
  await browser.send('Network.clearBrowserCache');
  site.stop();
  await context.setOffline(true);

  await startGame(page, setup, [], site.address);
  await play(page, game[0].state, actions.slice(0, 2));
  await page.getByRole('button', { name: 'Menu' }).click();
  await expect(page.getByRole('button', { name: 'Rewind' })).toBeVisible();
  await page.reload();
  await play(page, game[2].state, actions.slice(2));

  const fonts = await page.evaluate(() =>
    Promise.all([...document.fonts].map(async (font) => (await font.load()).status)),
  );
  expect(new Set(fonts)).toEqual(new Set(['loaded']));
  // Every browser that runs the game takes the woff2 of a font.
  const files = readdirSync(join(site.folder, 'assets')).filter((file) => !file.endsWith('.woff'));
  await page.evaluate((all) => Promise.all(all.map((file) => fetch(`assets/${file}`))), files);
});

/** Puts out a new version: its page has another title, and every script another name. */
function deploy(folder: string) {
  const scripts = readdirSync(join(folder, 'assets')).filter((file) => file.endsWith('.js'));
  const anyScript = new RegExp(scripts.join('|'), 'g');
  for (const file of ['index.html', 'sw.js', ...scripts.map((script) => `assets/${script}`)]) {
    const text = readFileSync(join(folder, file), 'utf8')
      .replace(anyScript, 'new-$&')
      .replace('<title>Dawn', '<title>New: Dawn')
      .replace(/(?<=index\.html",revision:")/, 'new');
    writeFileSync(join(folder, file), text);
  }
  for (const script of scripts) renameSync(join(folder, 'assets', script), join(folder, 'assets', `new-${script}`));
}

const remove = (folder: string, name: RegExp) => {
  for (const file of readdirSync(join(folder, 'assets'))) if (name.test(file)) rmSync(join(folder, 'assets', file));
};

async function expectNewVersionAt(page: Page, played: number) {
  await expect(page).toHaveTitle(/^New/, { timeout: 30_000 });
  await expect(page.locator('main.table')).toHaveAttribute('data-played', `${played}`, { timeout: 30_000 });
}

test('a new version is offered, and Update goes on with the same game', async ({ page, site }) => {
  await startGame(page, setup, [], site.address);
  await cached(page);
  await play(page, game[0].state, actions);
  const update = page.getByRole('button', { name: 'Update' });
  await expect(update).toBeHidden();
  deploy(site.folder);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(update).toBeVisible({ timeout: 30_000 });
  await page.reload({ waitUntil: 'networkidle' });
  await expect(page).toHaveTitle(/^Dawn/);
  await update.tap();
  await expectNewVersionAt(page, 3);
  await expect(update).toBeHidden();
});

/** A port that held the game at its root, with its worker there, as earlier releases did. */
const rooted = base.extend({
  serviceWorkers: 'allow',
  port: async ({ page }, use) => {
    const dist = process.env.E2E_DIST ?? 'dist';
    let answer = sirv(process.env.E2E_EARLIER_DIST ?? dist, { dev: true });
    const server = createServer((request, response) => answer(request, response));
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
    const origin = `http://127.0.0.1:${server.address().port}`;
    await startGame(page, setup, [], `${origin}/`);
    await cached(page);
    await use({
      origin,
      upgrade: () => (answer = filesOf(dist)),
      lend: () => (answer = (_, response) => response.end('Another project')),
    });
    server.close().closeAllConnections();
  },
});

const workersAndCaches = (page: Page) =>
  page.evaluate(async () => [
    ...(await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope),
    ...(await caches.keys()),
  ]);

for (const path of ['/', GAME_PATH]) {
  rooted(
    `an earlier release's worker leaves the root on a visit to ${path}, and the game stays`,
    async ({ page, port }) => {
      const { hash } = new URL(page.url());
      const home = port.origin + GAME_PATH;
      await page.goto('about:blank');
      port.upgrade();
      await page.goto(port.origin + path + hash, { waitUntil: 'commit' });
      if (path === '/') {
        // Chromium may keep the retiring worker waiting while this tab is open. It then takes over as the tab is left.
        const hasCome = () => navigator.serviceWorker.getRegistration('/').then((root) => !root || !!root.waiting);
        await expect.poll(() => page.evaluate(hasCome).catch(() => false), { timeout: 60_000 }).toBe(true);
        await page.goto('about:blank');
        await page.waitForTimeout(3000);
        await page.goto(port.origin + path + hash, { waitUntil: 'commit' });
      }
      await expect
        .poll(() => workersAndCaches(page).catch(String), { timeout: 60_000 })
        .toEqual([home, `workbox-precache-v2-${home}`]);
      await expect(page).toHaveURL(home + hash);
      await expect(page.locator('main.table')).toBeVisible({ timeout: 30_000 });
      await cached(page);

      await page.goto(`${port.origin}/#/credits`);
      await expect(page).toHaveURL(`${home}#/credits`);
      port.lend();
      await page.goto(port.origin);
      await expect(page.locator('body')).toHaveText('Another project');
      await page.goto(home + hash);
      await expect(page.locator('main.table')).toBeVisible({ timeout: 30_000 });
    },
  );
}

rooted('a tab at the root with a game that could not be stored is asked before it moves', async ({ page, port }) => {
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await play(page, game[0].state, actions.slice(0, 1));
  await expect(page.getByRole('button', { name: 'Dismiss' })).toBeVisible();
  port.upgrade();
  const asked = page.waitForEvent('dialog', { timeout: 30_000 });
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await (await asked).dismiss();
  await expect(page.locator('main.table')).toHaveAttribute('data-played', '1');
  expect(new URL(page.url()).pathname).toBe('/');
});

test.describe('without a service worker', () => {
  test.use({ serviceWorkers: 'block' });
  const openMenu = (page: Page) => page.getByRole('button', { name: 'Menu' }).tap();

  test('a script that a deploy took away reloads the page into the same game', async ({ page, site }) => {
    await startGame(page, setup, [], site.address);
    await play(page, game[0].state, actions);
    deploy(site.folder);
    await openMenu(page);
    await expectNewVersionAt(page, 3);

    // With no newer version to be had, a reload would mend nothing.
    remove(site.folder, /^new-Menu.*js$/);
    await openMenu(page);
    await expect(page.getByRole('alert')).toContainText('Your game is safe');
  });

  test('so does the advisor’s worker', { tag: '@long' }, async ({ page, site }) => {
    await startGame(page, setup, [], site.address);
    // The old version's other scripts stay, so that only the worker is missed.
    cpSync(join(site.folder, 'assets'), join(site.folder, 'old'), { recursive: true });
    deploy(site.folder);
    cpSync(join(site.folder, 'old'), join(site.folder, 'assets'), { recursive: true });
    remove(site.folder, /^worker-/);
    await touch(page, '.hint-button');
    await expectNewVersionAt(page, 0);
  });

  test('a game that could not be stored is not reloaded away', async ({ page, site }) => {
    await page.addInitScript(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await startGame(page, setup, [], site.address);
    await page.getByRole('button', { name: 'Dismiss' }).tap();
    deploy(site.folder);
    await openMenu(page);
    await expect(page.getByRole('alert')).toContainText(/new version.*not saved/);
    const download = page.waitForEvent('download');
    await page.getByRole('button', { name: /^Export/ }).tap();
    expect((await download).suggestedFilename()).toMatch(/round-1\.json$/);
    await page.getByRole('button', { name: 'Back to the game' }).tap();
    await play(page, game[0].state, actions.slice(0, 1));
    await expect(page).toHaveTitle(/^Dawn/);
  });
});
