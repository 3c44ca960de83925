import { readFileSync } from 'node:fs';
import type { BrowserContext, Page } from '@playwright/test';
import { picker } from '../random-play';
import { linkBy, SCREENS } from './addresses';
import { checkReload, checkTable } from './checks';
import { lookAt } from './screen';

const KEYS = [
  'Tab',
  'Tab',
  'Shift+Tab',
  'Enter',
  'Space',
  'Escape',
  'ArrowUp',
  'ArrowDown',
  'ArrowLeft',
  'ArrowRight',
  ...'uezy7<',
];
const SIZES = [
  { width: 1180, height: 820 },
  { width: 820, height: 1180 },
  { width: 390, height: 720 },
];
/** How many of 200 steps are of each kind. */
const MIX = { tap: 149, anywhere: 6, double: 12, key: 17, back: 3, reload: 2, visit: 6, link: 3, tab: 1, turn: 1 };
const KINDS = Object.entries(MIX).flatMap(([kind, times]) => Array<string>(times).fill(kind));
const NUMBERS = Array.from({ length: 1000 }, (_, number) => number);
const CHECK_EVERY = 40;
/** Random taps seldom get through a Night, so every other seed finds Weeks under way: a draft, a day, a dawn and an end. */
const WEEKS = readFileSync('tests/store/weeks-v1.json', 'utf8');

/** Uses the game at random for so many steps, and throws at the first fault. Gives the steps taken on each screen. */
export async function runMonkey(context: BrowserContext, address: string, seed: number, steps: number) {
  const pick = picker(seed);
  const faults: string[] = [];
  const trail: string[] = [];
  const visits: Record<string, number> = {};
  const settings = {
    speed: pick(['instant', 'instant', 'fast']),
    muted: pick([true, true, false]),
    forecast: pick([false, false, true]),
  };
  await context.addInitScript(
    ({ seed, state, weeks }) => {
      if (location.protocol === 'about:') return;
      localStorage['rumors-and-rails-settings'] ??= JSON.stringify({ state, version: 0 });
      if (weeks) localStorage['rumors-and-rails-weeks'] ??= weeks;
      // The game draws its own seeds, which would make each run another.
      let last = seed + 1;
      Math.random = () => {
        last = (last * 48271) % 2147483647;
        return last / 2147483647;
      };
    },
    { seed, state: settings, weeks: seed % 2 ? '' : WEEKS },
  );

  async function openTab(path: string) {
    const tab = await context.newPage();
    tab.on('pageerror', (error) => faults.push(`${error.stack}`));
    tab.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    tab.on('filechooser', () => trail.push('a file is asked for'));
    // Behind a tab that a link has opened, the page would draw one frame a second.
    tab.on('popup', (popup) => popup.close());
    await tab.goto(`${address}#/${path}`);
    return tab;
  }

  const first = await openTab('');
  let page: Page = first;
  /** What another tab has done to a game may rightly show after a reload. */
  let shared = false;
  let step = 0;
  try {
    for (; step < steps; step++) {
      const { screen, crash, played, target } = await lookAt(page, { group: pick(NUMBERS), index: pick(NUMBERS) });
      if (crash) faults.push(`The crash screen shows: ${crash}`);
      if (faults.length > 0) throw new Error(faults.join('\n'));
      visits[screen] = (visits[screen] ?? 0) + 1;
      const ownGame = screen === 'game' && played !== null && !shared;
      const kind = pick(KINDS);
      const { width, height } = page.viewportSize();
      const { x, y, name } = (kind !== 'anywhere' && target) || {
        x: pick(NUMBERS) % width,
        y: pick(NUMBERS) % height,
        name: '',
      };
      const key = pick(KEYS);
      trail.push(`${screen}: ${kind} ${{ key, tap: name, double: name }[kind] ?? ''}`);

      if (ownGame && step % CHECK_EVERY === 0) await checkTable(page);
      else if (kind === 'key') await page.keyboard.press(key);
      else if (kind === 'turn') await page.setViewportSize(pick(SIZES));
      else if (kind === 'visit' || kind === 'link')
        await page.goto(`${address}#/${kind === 'link' ? await linkBy(pick) : pick(SCREENS)}`);
      else if (kind === 'back') {
        await page.goBack();
        if (!page.url().startsWith(address)) await page.goto(address);
      } else if (kind === 'reload') {
        await (ownGame ? checkReload(page, played) : page.reload());
        shared = page !== first;
      } else if (kind === 'tab' || (page !== first && step % CHECK_EVERY === 0)) {
        if (page !== first) await page.close();
        page = page === first ? await openTab(pick(['game', 'game', 'saves', 'sandbox'])) : first;
        await page.bringToFront();
        shared = true;
      } else for (let taps = kind === 'double' ? 2 : 1; taps > 0; taps--) await page.touchscreen.tap(x, y);
    }
    if (faults.length > 0) throw new Error(faults.join('\n'));
  } catch (cause) {
    await page.screenshot({ path: `test-results/monkey-${seed}.png` });
    throw new Error(
      `Seed ${seed}, step ${step}: ${cause.message}\nThe last steps:\n  ${trail.slice(-12).join('\n  ')}`,
      { cause },
    );
  }
  return visits;
}
