// `npm run bench:table`: how the table feels on a slow tablet, and how much JavaScript loads before the first game.

import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { type Browser, chromium } from '@playwright/test';
import { preview } from 'vite';
import { findChromium } from '../scripts/find-chromium.js';
import { golden } from '../tests/golden/golden';
import { middleOf, play, setUp, useSettings } from './driver';

const SLOWDOWN = 4;
const ACTIONS = 50;

/** How long a player looks before each tap and how long the finger stays down, in milliseconds. */
const PACES = [
  { name: "At a player's pace", look: 600, press: 80 },
  { name: 'Hurried', look: 250, press: 0 },
];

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
  const zedsMove = () => document.querySelector('.stage > .curtain[data-motion="advance"]') !== null;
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
  }).observe(document.querySelector('.stage'), { childList: true, attributeFilter: ['data-motion'], subtree: true });`;

const gzipped = async (scripts: Promise<Buffer>[]) =>
  ((await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0) / 1000).toFixed(1);

const percentile = (values: number[], share: number) =>
  [...values].sort((a, b) => a - b)[Math.ceil(share * values.length) - 1];

const spread = (times: number[]) =>
  `median ${percentile(times, 0.5).toFixed(0)} ms, 95th percentile ${percentile(times, 0.95).toFixed(0)} ms`;

async function measure(browser: Browser, address: string, { look, press }: (typeof PACES)[number]) {
  const page = await browser.newPage({
    viewport: { width: 1180, height: 820 },
    hasTouch: true,
    serviceWorkers: 'block',
  });
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
  await useSettings(page, { speed: 'normal', muted: false });
  await page.goto(address);
  await page.getByRole('link', { name: 'New game' }).tap();
  const { setup, actions } = golden('victory');
  await page.getByRole('button', { name: 'Start game' }).waitFor();
  const first = await gzipped(scripts);
  const start = await setUp(page, setup);
  await page.locator('.table[data-playing="false"]').waitFor({ timeout: 60_000 });
  const opened = await gzipped(scripts);

  await page.evaluate(PROBE);
  const device = await page.context().newCDPSession(page);
  await device.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await play(page, start, actions.slice(0, ACTIONS), async (_, selector) => {
    await sleep(look);
    const touchPoints = [await middleOf(page, selector)];
    // The finger lifts on time, whether or not the page has dealt with its press.
    const down = device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    if (press > 0) await sleep(press);
    await Promise.all([down, device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })]);
  });
  const [taps, wholes, frames]: number[][] = await page.evaluate('[taps, wholes, zedFrames]');
  await page.close();
  return { first, opened, taps, wholes, frames };
}

const server = await preview({
  build: { outDir: process.env.E2E_DIST },
  preview: { host: '127.0.0.1', port: Number(process.env.E2E_PORT ?? 4173) },
});
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  for (const pace of PACES) {
    const { first, opened, taps, wholes, frames } = await measure(browser, server.resolvedUrls.local[0], pace);
    const smooth = (100 * frames.filter((ms) => ms < 20).length) / frames.length;
    if (pace === PACES[0]) {
      console.log(`JavaScript before the first game: ${first} kB gzipped (goal: at most 200)`);
      console.log(`With what the first round then fetches (sound, cards, the forecast): ${opened} kB`);
    }
    console.log(`${pace.name} (${pace.look} ms looks, ${pace.press} ms presses), CPU slowed ${SLOWDOWN} times:`);
    console.log(`  tap to paint, ${taps.length} taps: ${spread(taps)} (goal: under 100)`);
    console.log(`  tap to the paint in which the board and the rail have followed: ${spread(wholes)}`);
    console.log(`  frames under 20 ms while Zeds move, ${frames.length} frames: ${smooth.toFixed(1)}% (goal: 95%)`);
  }
} finally {
  await browser.close();
  await server.close();
}
