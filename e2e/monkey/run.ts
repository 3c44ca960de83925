import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { findChromium } from '../../scripts/find-chromium.js';
import { command, HELP, messageOf, wholeNumber } from '../../src/cli/options';
import { runMonkey } from './monkey';

/** Each seed starts with empty storage, so that a fault is at most this far from a clean start. */
const STEPS_PER_SEED = 500;

const USAGE = `Usage: npm run -s monkey -- [--steps N] [--seed FIRST]
Taps, double-taps, types, goes back, reloads and opens a second tab at random, all over the built game.
Without options: 20,000 steps, ${STEPS_PER_SEED} for each seed from 1. A fault prints its seed and leaves a picture in test-results.`;

function readOptions() {
  const { values } = parseArgs({ options: { steps: { type: 'string' }, seed: { type: 'string' }, ...HELP } });
  const { steps = '20000', seed = '1', help } = values;
  return { help, steps: wholeNumber('steps', steps, 1, 10_000_000), seed: wholeNumber('seed', seed, 1, 999_999_999) };
}

command(USAGE, readOptions, async ({ steps, seed: first }) => {
  const server = await preview({ build: { outDir: process.env.E2E_DIST }, preview: { host: '127.0.0.1', port: 0 } });
  const browser = await chromium.launch({ executablePath: findChromium() });
  const visits: Record<string, number> = {};
  let faults = 0;
  for (let seed = first, left = steps; left > 0; seed++, left -= STEPS_PER_SEED) {
    const context = await browser.newContext({
      viewport: { width: 1180, height: 820 },
      hasTouch: true,
      serviceWorkers: 'block',
    });
    try {
      const own = await runMonkey(context, server.resolvedUrls.local[0], seed, Math.min(left, STEPS_PER_SEED));
      for (const [screen, times] of Object.entries(own)) visits[screen] = (visits[screen] ?? 0) + times;
      console.log(`Seed ${seed}: clean`);
    } catch (error) {
      faults++;
      console.log(messageOf(error));
    }
    await context.close();
  }
  await browser.close();
  await server.close();
  console.log(
    `Clean steps by screen: ${Object.entries(visits)
      .map((visit) => visit.join(' '))
      .join(', ')}`,
  );
  console.log(`${faults} of the seeds had a fault.`);
  process.exitCode = faults > 0 ? 1 : 0;
});
