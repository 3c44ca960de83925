import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';
import sirv from 'sirv';
import { moments } from '../tests/store/saves/games';
import { play, startGame } from './driver';

const game = moments({ level: 2 }, 1, 3);
const { setup, actions } = game.at(-1);
const SUB_PATH = 'games/zeds/';

/** A copy of the build, which a plain file server of the test's own serves from a sub-path. */
const test = base.extend({
  serviceWorkers: 'allow',
  site: async ({ context }, use, testInfo) => {
    const folder = testInfo.outputPath('site', SUB_PATH);
    cpSync(process.env.E2E_DIST ?? 'dist', folder, { recursive: true });
    const server = createServer(sirv(testInfo.outputPath('site'), { dev: true }));
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
    const address = `http://127.0.0.1:${server.address().port}/${SUB_PATH}`;
    const stop = () => server.close().closeAllConnections();
    const strays = [];
    context.on('request', (request) => request.url().startsWith(address) || strays.push(request.url()));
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

test('an update waits until the game’s window is closed', async ({ page, context, site }) => {
  await startGame(page, setup, [], site.address);
  await cached(page);
  const rewrite = (file: string, from: RegExp, to: string) =>
    writeFileSync(join(site.folder, file), readFileSync(join(site.folder, file), 'utf8').replace(from, to));
  rewrite('index.html', /<title>/, '<title>New: ');
  rewrite('sw.js', /(?<=index\.html",revision:")/, 'new');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state), { timeout: 30_000 })
    .toBe('installed');

  await play(page, game[0].state, actions);
  await page.reload();
  await expect(page).toHaveTitle(/^Dawn/);
  await page.close();

  await expect(async () => {
    const next = await context.newPage();
    try {
      await next.goto(`${site.address}#/game`);
      expect(await next.title()).toMatch(/^New/);
      await expect(next.locator('.table')).toHaveAttribute('data-played', '3');
    } finally {
      await next.close();
    }
  }).toPass({ timeout: 30_000 });
});
