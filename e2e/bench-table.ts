// How the table feels on a slow tablet: npm run bench:table [-- CHECKOUT]. Another checkout must have been built.

import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Browser, chromium, type Page } from '@playwright/test';
import { preview } from 'vite';
import { findChromium } from '../scripts/find-chromium.js';
import { golden } from '../tests/golden/golden';
import { middleOf, play, setUp, useSettings, withFans } from './driver';

const SLOWDOWN = 4;
const ACTIONS = Number(process.env.BENCH_ACTIONS ?? 40);
/** How long a player looks before each tap and how long the finger stays down, in milliseconds. */
const PACE = { look: 500, press: 80 };

/**
 * In the page: the time from each tap to the paint after it and to the paint in which the whole table has followed, and
 * each frame's length while Zeds move. A frame is painted by the time that a task posted during it runs, or the next
 * frame begins.
 */
const PROBE = `
  window.taps = [];
  window.wholes = [];
  window.zedFrames = [];
  const nextPaint = () => new Promise((painted) => requestAnimationFrame(() => {
    const behind = document.querySelector('[data-behind]') !== null;
    const next = requestAnimationFrame(() => painted(behind));
    scheduler.postTask(() => {
      cancelAnimationFrame(next);
      painted(behind);
    }, { priority: 'user-blocking' });
  }));
  addEventListener('pointerup', ({ timeStamp }) => {
    addEventListener('click', async () => {
      let behind = await nextPaint();
      taps.push(performance.now() - timeStamp);
      while (behind) behind = await nextPaint();
      wholes.push(performance.now() - timeStamp);
    }, { once: true });
  }, true);
  // Asking for frames is work for the page too, so it goes on only while there are some to time.
  const zedsMove = () => 
    [...document.querySelectorAll('.is-travelling:not(.is-draggable)')].some((zed) => zed.getAnimations().length > 0);
  let timing = false;
  new MutationObserver(async () => {
    if (timing || !zedsMove()) return;
    timing = true;
    for (let last = await new Promise(requestAnimationFrame); zedsMove(); ) {
      const now = await new Promise(requestAnimationFrame);
      zedFrames.push(now - last);
      last = now;
    }
    timing = false;
  }).observe(document.querySelector('.stage'), { attributeFilter: ['class', 'style'], subtree: true });`;

const percentile = (values: number[], share: number) =>
  [...values].sort((a, b) => a - b)[Math.ceil(share * values.length) - 1];

const spread = (times: number[]) =>
  `median ${percentile(times, 0.5).toFixed(0)} ms, 95th percentile ${percentile(times, 0.95).toFixed(0)} ms`;

const { setup, actions } = golden('victory');

/** A checkout's build, open at the start of the game. */
async function sitDown(browser: Browser, checkout: string, port: number) {
  const server = await preview({ configFile: false, root: resolve(checkout), preview: { host: '127.0.0.1', port } });
  const page = await browser.newPage({
    viewport: { width: 1180, height: 820 },
    hasTouch: true,
    serviceWorkers: 'block',
  });
  await useSettings(page, { speed: 'normal', muted: false });
  await page.goto(`${server.resolvedUrls.local[0]}#/new`);
  const state = await setUp(page, setup);
  await page.locator('main.table[data-playing="false"]').waitFor({ timeout: 60_000 });
  await page.evaluate(PROBE);
  const device = await page.context().newCDPSession(page);
  const press = withFans(async (_: Page, selector: string) => {
    await sleep(PACE.look);
    const touchPoints = [await middleOf(page, selector)];
    // The finger lifts on time, whether or not the page has dealt with its press.
    const down = device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await sleep(PACE.press);
    await Promise.all([down, device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })]);
  });
  const slow = (rate: number) => device.send('Emulation.setCPUThrottlingRate', { rate });
  return { checkout, server, page, state, press, slow };
}

const browser = await chromium.launch({ executablePath: findChromium() });
const tables: Awaited<ReturnType<typeof sitDown>>[] = [];
try {
  for (const checkout of ['.', ...process.argv.slice(2)])
    tables.push(await sitDown(browser, checkout, Number(process.env.E2E_PORT ?? 4173)));
  for (const [turn, action] of actions.slice(0, ACTIONS).entries()) {
    // Each goes first as often as last. Slowing a page keeps a core busy, so only the one whose turn it is is slowed.
    for (const table of turn % 2 ? tables.toReversed() : tables) {
      await table.slow(SLOWDOWN);
      table.state = await play(table.page, table.state, [action], table.press);
      await table.slow(1);
    }
  }
  console.log(`${ACTIONS} actions, CPU slowed ${SLOWDOWN} times`);
  for (const { checkout, page } of tables) {
    const [taps, wholes, frames]: number[][] = await page.evaluate('[taps, wholes, zedFrames]');
    const smooth = `${((100 * frames.filter((ms) => ms < 20).length) / frames.length).toFixed(1)}%`;
    console.log(`${checkout}:`);
    console.log(`  tap to paint, ${taps.length} taps: ${spread(taps)}`);
    console.log(`  tap to the paint in which the board and the rail have followed: ${spread(wholes)}`);
    console.log(
      `  frames under 20 ms while Zeds move, ${frames.length} frames: ${frames.length ? smooth : 'none'} (goal: 95%)`,
    );
  }
} finally {
  await browser.close();
  for (const { server } of tables) await server.close();
}
