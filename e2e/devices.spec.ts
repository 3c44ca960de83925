import { expect, type Page, test } from '@playwright/test';
import { findChromium } from '../scripts/find-chromium.js';
import { createGame, viewOf } from '../src/engine/app';
import { CROWDED } from './crowded';
import { expectAccessible, openPosition, play, setUp, startGame, touch, useSettings } from './driver';
import { playUntil, randomPlay } from './random-play';

const modules = ['trains', 'rumors'];
const firstRound = (state) => playUntil(state, 1, (turn) => viewOf(turn.state).round > 1).map(({ action }) => action);
/** A seed whose game opens in the Action Phase, with nothing asked. */
const calm = (setup) =>
  Array.from({ length: 40 }, (_, seed) => ({ modules, ...setup, seed })).find((seeded) => {
    const { phase, decision, round } = viewOf(createGame(seeded));
    return round === 1 && phase === 'action' && !decision;
  });

test.use({
  launchOptions: { executablePath: findChromium(), args: ['--host-resolver-rules=MAP tablet.test 127.0.0.1'] },
});

/** Panels that leave the screen, overlap or spill their content, and controls too small for a finger. */
const layoutFaults = (page: Page) =>
  page.evaluate(() => {
    const shown = (selector: string) =>
      [...document.querySelectorAll(selector)]
        .map((element) => ({ element, name: element.className, box: element.getBoundingClientRect() }))
        .filter(({ box }) => box.width > 0);
    const panels = shown('.top-bar, .stage, .stock, .event-card, .status, .dispatches, .purses, .hand, .dock, .turn');
    const bases = shown('.board-piece .standee-base');
    const overlap = (a: DOMRect, b: DOMRect) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    return [
      ...panels
        .filter(({ box }) => box.right > innerWidth + 1 || box.bottom > innerHeight + 1)
        .map(({ name }) => `${name} is off screen`),
      ...[...panels, ...shown('.tools, .options')]
        .filter(({ element }) => element.scrollWidth > element.clientWidth + 1)
        // The hand scrolls when it is squeezed, and so do the cards in effect on a phone.
        .filter(({ element }) => !element.matches(innerWidth < 700 ? '.hand, .status' : '.hand'))
        .map(({ name }) => `${name} spills`),
      ...panels.flatMap((a, index) =>
        panels
          .slice(index + 1)
          .filter((b) => overlap(a.box, b.box))
          .map((b) => `${a.name} overlaps ${b.name}`),
      ),
      ...bases.flatMap((a, index) =>
        bases.slice(index + 1).flatMap((b) => (overlap(a.box, b.box) ? ['two bases overlap'] : [])),
      ),
      // A phone shows too little of the board to keep any part of it clear.
      ...shown('#slip').flatMap((slip) =>
        shown('.board-place:is([data-place="center"], [data-place*="-"]):not([data-place="refugee-camp"])')
          .filter(({ box }) => innerWidth > 700 && overlap(slip.box, box))
          .map(({ element }) => `the slip covers ${element.getAttribute('data-place')}`),
      ),
      ...shown('.board-place[data-place], .board-piece[data-piece]')
        .filter(({ box }) => Math.min(box.width, box.height) < 43.5)
        .map(({ name }) => `${name} is small`),
      ...shown('.table button:not(.stage *)')
        .filter(({ box }) => Math.min(box.width, box.height) < 43.5)
        .map(({ name }) => `${name} is small`),
    ];
  });

async function expectEverySizeToFit(page: Page, faultsOf = layoutFaults) {
  for (const [width, height] of [
    [1180, 820],
    [820, 1180],
    [1024, 768],
    [1920, 1080],
    [390, 844],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => faultsOf(page), `${width}x${height}`).toEqual([]);
  }
}

test('every size shows the whole title screen', async ({ page }) => {
  await startGame(page, calm({ level: 2, houseRules: ['easier-night'] }));
  await page.goto('./#/');
  await expect(page.getByRole('button', { name: /^Continue House rules/ })).toBeVisible();
  await expectEverySizeToFit(page, () =>
    page.evaluate(() =>
      [...document.querySelectorAll('.title :is(.button, footer)')]
        .filter((part) => part.getBoundingClientRect().bottom > innerHeight || part.scrollWidth > part.clientWidth + 1)
        .map((part) => part.textContent),
    ),
  );
});

test('every size shows the whole table', async ({ page }) => {
  await startGame(page, calm({ level: 2 }));
  await touch(page, '[data-piece="wh-cargo"]');
  await expectEverySizeToFit(page);
});

test('every size shows the tunnel, four players, a crowded Town Center and a full hand', async ({ page }) => {
  await openPosition(page, CROWDED);
  await touch(page, '[data-piece="colonel-kingman"]');
  await expect(page.getByRole('button', { name: 'Give Mystic Amulet' })).toBeVisible();
  await expectEverySizeToFit(page);
});

test("shortcuts and a hand of cards leave the dock's own buttons whole", async ({ page }) => {
  const zed = (at) => ({ is: 'zed', at, strength: [7, 4] });
  const units = {
    'sheriff-hunt': { at: 'forest-2' },
    'captain-piazza': { at: 'highway-2' },
    c: { is: 'civilians', at: 'forest-2', strength: [4, 2] },
    a: zed('forest-3'),
    b: zed('forest-3'),
  };
  const position = { actions: 3, ammo: 5, units, hand: CROWDED.position.hand };
  await openPosition(page, { setup: { level: 5, modules }, position });
  await expect(page.locator('.shortcut')).toHaveCount(4);
  await expect(page.locator('.shortcut').last()).toBeInViewport({ ratio: 0.99 });
  await expectEverySizeToFit(page);
});

test('after one train is turned, a tap on the other in Town Center picks it up', async ({ page }) => {
  const position = { actions: 3, units: { 'wh-cargo': { at: 'forest-3' }, 'express-bv': { at: 'center' } } };
  await openPosition(page, { setup: { level: 2, modules }, position }, { speed: 'instant', muted: true, asks: [] });
  for (const selector of ['[data-piece="wh-cargo"]', '[data-action*="turn-train"]']) await touch(page, selector);
  await expect(page.locator('[data-piece="wh-cargo"]')).toHaveAttribute('aria-pressed', 'true');
  await touch(page, '[data-piece="express-bv"]');
  await expect(page.locator('[data-piece="express-bv"]')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('[data-piece="wh-cargo"]')).toHaveAttribute('data-at', 'forest-3');
});

for (const level of [2, 5]) {
  test(`at Level ${level}, the words of the ability being confirmed cover no space`, async ({ page }) => {
    const position = { actions: 2, supplies: 5, units: { 'colonel-kingman': { at: 'highway-5' } } };
    await openPosition(page, { setup: { level, modules }, position });
    await touch(page, '[data-piece="colonel-kingman"]');
    await page.getByRole('button', { name: 'Stronghold' }).tap();
    await expect(page.locator('[data-control="confirm"]')).toHaveAccessibleDescription(/builds the Stronghold/);
    await expectEverySizeToFit(page);
  });
}

test('a notch and a home indicator cover no control', async ({ page }) => {
  const cdp = await page.context().newCDPSession(page);
  const covered = (within: string, insets) =>
    page.evaluate(
      ([selector, { top, right, bottom, left }]) =>
        [...document.querySelectorAll(selector)].flatMap((part) => {
          const box = part.getBoundingClientRect();
          const spare = [
            box.top - top,
            innerWidth - right - box.right,
            innerHeight - bottom - box.bottom,
            box.left - left,
          ];
          return Math.min(...spare) < -1 ? part.className : [];
        }),
      [within, insets],
    );
  await startGame(page, calm({ level: 2 }));
  for (const [width, height, insets] of [
    [390, 844, { top: 47, right: 0, bottom: 34, left: 0 }],
    [844, 390, { top: 0, right: 47, bottom: 21, left: 47 }],
  ]) {
    await page.setViewportSize({ width, height });
    await cdp.send('Emulation.setSafeAreaInsetsOverride', { insets });
    await expect.poll(() => covered('.top-bar, .stage, .turn', insets)).toEqual([]);
    for (const name of ['Menu', 'Open log']) {
      await page.getByRole('button', { name }).tap();
      await expect(page.getByRole('dialog')).toBeVisible();
      await expect.poll(() => covered('dialog', insets)).toEqual([]);
      await page.keyboard.press('Escape');
    }
  }
});

test('a phone pinches and pans the board, and plays a round', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const state = await startGame(page, calm({ level: 2 }));
  const town = () => page.locator('[data-place="center"]').boundingBox();
  await expect(page.locator('.board-piece')).not.toHaveCount(0);
  await expect(page.locator('.board-piece .stand-in')).toHaveCount(0);
  const { x, y, width, height } = await page.locator('.stage').boundingBox();
  const cdp = await page.context().newCDPSession(page);
  const gesture = async (fingersAt: (step: number) => number[]) => {
    for (let step = 0; step <= 10; step++) {
      const touchPoints = fingersAt(step).map((offset, id) => ({ id, x: x + width / 2 + offset, y: y + height - 30 }));
      await cdp.send('Input.dispatchTouchEvent', { type: step === 0 ? 'touchStart' : 'touchMove', touchPoints });
    }
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };

  const atFirst = await town();
  await gesture((step) => [-60 + 10 * step]);
  await expect.poll(async () => (await town()).x).toBeGreaterThan(atFirst.x + 50);
  await gesture((step) => [-170 + 14 * step, 170 - 14 * step]);
  await expect.poll(async () => (await town()).width).toBeLessThan(atFirst.width / 2);
  await play(page, state, firstRound(state));
});

test('on a phone, a lesson brings the piece that it asks for into the window', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await useSettings(page);
  await page.goto('./#/lessons/place');
  await expect(page.locator('[data-piece="colonel-kingman"]')).toBeInViewport({ ratio: 0.9 });
});

test('a tap presses a button once, and a finger that slides off presses nothing', async ({ page }) => {
  await startGame(page, calm({ level: 2 }));
  await touch(page, '[data-piece="wh-cargo"]');
  const tray = page.locator('[data-tray="destinations"]');
  const { x, y } = await tray.boundingBox();
  const cdp = await page.context().newCDPSession(page);
  for (const slid of [0, 20, 40, 60]) {
    const touchPoints = [{ x: x + 10 + slid, y: y + 10 }];
    await cdp.send('Input.dispatchTouchEvent', { type: slid ? 'touchMove' : 'touchStart', touchPoints });
  }
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await tray.tap();
  await expect(page.locator('[data-destination="forest-3"]')).toBeVisible();
});

test('three players play a whole game by touch, and hand over with one tap', { tag: '@long' }, async ({ page }) => {
  const names = ['Ann', '<b>بدر</b>', '千代'];
  const state = await startGame(page, calm({ level: 2, players: 3, length: 'short' }), names);
  const dock = page.getByRole('region', { name: 'Orders' });
  await expect(dock).toContainText('Ann is acting');
  await page.getByRole('button', { name: names[1] }).tap();
  await expect(dock).toContainText('<b>بدر</b> is acting');

  const hero = viewOf(state).pieces.find(({ owner, at }) => owner === 2 && at === 'center');
  await touch(page, `[data-piece="${hero.id}"]`);
  await touch(page, '[data-place="forest-0"]');
  await expect(dock).toContainText(/belongs to .千代/);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Cancel' }).tap();
  await page.getByRole('button', { name: 'Put down' }).tap();
  await page.getByRole('button', { name: names[0] }).tap();

  await play(
    page,
    state,
    [...randomPlay(state, 3)].map(({ action }) => action),
  );
  await expect(page.locator('[data-score]')).toBeVisible();
});

test('a round by keyboard alone', async ({ page }) => {
  const tabTo = async (selector: string) => {
    await page.locator(selector).waitFor();
    for (let tabs = 0; !(await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)); tabs++) {
      if (tabs > 80) throw new Error(`Tab never reaches ${selector}`);
      await page.keyboard.press('Tab');
    }
  };
  const press = async (_, selector: string) => {
    if (selector.startsWith('[data-piece')) await page.keyboard.press('u');
    if (selector.startsWith('[data-place')) await press(page, '[data-tray="destinations"]');
    await tabTo(selector.replace('data-piece', 'data-unit').replace('data-place', 'data-destination'));
    await page.keyboard.press('Enter');
  };
  const setup = calm({ level: 2 });
  await useSettings(page);
  await page.goto('./');
  await press(page, 'a[href="#/new"]');
  await press(page, '.more-options');
  await page.getByLabel('Seed').waitFor();
  await tabTo('[inputmode="numeric"]');
  await page.keyboard.type(`${setup.seed}\n`);

  const start = createGame(setup);
  const ride = { type: 'move-train', train: 'wh-cargo', to: 'forest-3' };
  const state = await play(page, start, [ride], press);
  await expect(page.getByRole('log')).toContainText('The Farm');
  await play(page, state, firstRound(state), press);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Round 2');
});

test('a drag previews a move; a refused place says why; undo and redo', async ({ page }) => {
  const { supplies } = viewOf(await startGame(page, calm({ level: 2 })));
  const train = page.locator('[data-piece="wh-cargo"]');
  await train.dragTo(page.locator('[data-place="mountain-2"]'));
  await expect(page.getByRole('alert')).toContainText('WH-Cargo');
  await expect(page.getByRole('button', { name: 'Why?' })).toHaveAttribute('data-rule', 'train.line');

  await train.dragTo(page.locator('[data-place="forest-3"]'));
  await page.getByRole('button', { name: /The Farm 1 Action · \+3 Supplies/ }).click();
  const resources = page.getByRole('region', { name: 'Resources' });
  await expect(resources).toContainText(`${supplies + 3} Supplies`);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(train).toHaveAttribute('data-at', 'center');
  await page.getByRole('button', { name: 'Redo' }).click();
  await expect(train).toHaveAttribute('data-at', 'forest-3');
});

test('events wait for a tap, numbers change with their cause, and a log line lights its space', async ({ page }) => {
  const { supplies } = viewOf(await startGame(page, calm({ level: 2 })));
  await page.getByRole('button', { name: 'Menu' }).tap();
  await page.getByRole('radio', { name: 'Step by tap' }).check();
  await page.keyboard.press('Escape');
  for (const selector of ['[data-piece="wh-cargo"]', '[data-place="forest-3"]', '[data-control="confirm"]']) {
    await touch(page, selector);
  }
  const resources = page.getByRole('region', { name: 'Resources' });
  await expect(page.getByRole('region', { name: 'Orders' })).toContainText('WH-Cargo runs to The Farm.');
  await expect(resources).toContainText(`${supplies} Supplies`);
  await page.getByRole('button', { name: 'Next' }).tap();
  await expect(resources).toContainText(`${supplies + 3} Supplies`);

  await page.getByRole('button', { name: 'Open log' }).tap();
  // The line opens under the finger, where a tap so soon would be half of a double tap.
  await expect(page.locator('.tap-shield')).toHaveCount(0);
  await page.getByRole('button', { name: 'WH-Cargo runs to The Farm.' }).tap();
  await expect(page.locator('[data-place="forest-3"]')).toHaveAttribute('data-mark', 'lit');
  await page.getByRole('button', { name: /^Event: / }).tap();
  await expect(page.locator('.dialog.paper')).toContainText('Refugee Movements');
});

test('over plain http the game plays, with sound and playback, and is saved', { tag: '@long' }, async ({
  page,
  baseURL,
}) => {
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  await useSettings(page, { speed: 'fast', muted: false });
  await page.goto(`${baseURL.replace('127.0.0.1', 'tablet.test')}#/new`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  const state = await setUp(page, calm({ level: 2 }));
  await expect(page.locator('main.table')).toHaveAttribute('data-playing', 'false', { timeout: 30_000 });
  await play(page, state, [{ type: 'move-train', train: 'wh-cargo', to: 'forest-3' }]);
  await page.reload();
  await expect(page.locator('[data-piece="wh-cargo"]')).toHaveAttribute('data-at', 'forest-3');
  expect(errors).toEqual([]);
});

test('axe finds no violation on any screen', async ({ page }) => {
  await useSettings(page);
  for (const [address, heading] of [
    ['', 'Dawn'],
    ['credits', 'Credits'],
    ['nights', 'Nights'],
    ['new', 'New game'],
  ]) {
    await page.goto(`./#/${address}`);
    await expect(page.getByRole('heading', { level: 1 })).toContainText(heading);
    await expectAccessible(page);
  }
  await setUp(page, calm({ level: 5 }));
  await touch(page, '[data-piece="wh-cargo"]');
  await expectAccessible(page);
  for (const name of ['Profile', 'Menu', 'Open log']) {
    await page.getByRole('button', { name }).click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
  }
});
