// `npm run bench:long`: whether the longest game and a long list of saved games wear the page down.

import { type Browser, chromium, type Page } from '@playwright/test';
import { preview } from 'vite';
import { findChromium } from '../scripts/find-chromium.js';
import { createGame } from '../src/engine/app';
import { linkOf } from '../src/store/saves/link';
import { golden } from '../tests/golden/golden';
import { moments, textOf } from '../tests/store/saves/games';
import { play, touch, useSettings } from './driver';

const PARTS = 5;
const LISTS = [30, 100, 300];

/** Counts the time that the page's thread works, which other work on the machine hardly disturbs. */
async function gaugesOf(page: Page) {
  const device = await page.context().newCDPSession(page);
  await device.send('Performance.enable', { timeDomain: 'threadTicks' });
  const read = async () =>
    Object.fromEntries((await device.send('Performance.getMetrics')).metrics.map(({ name, value }) => [name, value]));
  return {
    workedMs: async () => (await read()).TaskDuration * 1000,
    async size() {
      await device.send('HeapProfiler.collectGarbage');
      const { JSHeapUsedSize, Nodes, JSEventListeners } = await read();
      return { 'heap, MB': Number((JSHeapUsedSize / 1e6).toFixed(1)), nodes: Nodes, listeners: JSEventListeners };
    },
  };
}

async function openPage(browser: Browser) {
  const page = await browser.newPage({
    viewport: { width: 1180, height: 820 },
    hasTouch: true,
    serviceWorkers: 'block',
  });
  await useSettings(page);
  return page;
}

async function longestGame(page: Page, address: string) {
  const { setup, actions } = golden('longest');
  let state = createGame(setup);
  await page.goto(`${address}#/shared/${linkOf(state.world.setup)}`);
  await page.getByRole('button', { name: 'Start game' }).tap();
  const gauges = await gaugesOf(page);
  const rows = [];
  // The last action would open the ending, which is not the table.
  const share = Math.floor((actions.length - 1) / PARTS);
  for (let part = 0; part < PARTS; part++) {
    const [from, before] = [state.world.round, await gauges.workedMs()];
    let taps = 0;
    state = await play(page, state, actions.slice(part * share, (part + 1) * share), (_, selector) => {
      taps++;
      return touch(page, selector);
    });
    const perTap = Math.round(((await gauges.workedMs()) - before) / taps);
    rows.push({ rounds: `${from}–${state.world.round}`, taps, 'ms a tap': perTap, ...(await gauges.size()) });
  }
  return rows;
}

async function listOf(page: Page, address: string, games: number) {
  const text = textOf(moments({ level: 2 }, 1).at(-2));
  await page.goto(`${address}#/saves`);
  await page.getByText('No games yet').waitFor();
  await page.evaluate(
    async ({ text, games }) => {
      const opening = indexedDB.open('rumors-and-rails-games');
      await new Promise((done) => opening.addEventListener('success', done));
      const writing = opening.result.transaction('games', 'readwrite');
      for (let game = 0; game < games; game++) writing.objectStore('games').put(text, `game-${game}`);
      await new Promise((done) => writing.addEventListener('complete', done));
    },
    { text, games },
  );
  await page.goto(`${address}#/credits`);
  await page.getByRole('heading', { name: 'Credits' }).waitFor();
  const gauges = await gaugesOf(page);
  const before = await gauges.workedMs();
  await page.goto(`${address}#/saves`);
  const whole = `.games[aria-busy="false"] > li:nth-child(${games})`;
  await page.waitForFunction((wanted) => document.querySelector(wanted), whole, { polling: 200, timeout: 300_000 });
  const ms = (await gauges.workedMs()) - before;
  return { games, 'ms in all': Math.round(ms), 'ms a game': Number((ms / games).toFixed(1)), ...(await gauges.size()) };
}

const server = await preview({ build: { outDir: process.env.E2E_DIST }, preview: { host: '127.0.0.1', port: 0 } });
const [address] = server.resolvedUrls.local;
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const lists = [];
  for (const games of LISTS) {
    const page = await openPage(browser);
    lists.push(await listOf(page, address, games));
    await page.close();
  }
  console.table(lists);
  console.table(await longestGame(await openPage(browser), address));
} finally {
  await browser.close();
  await server.close();
}
