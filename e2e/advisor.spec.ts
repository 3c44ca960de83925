import { expect, type Page, test } from '@playwright/test';
import { hint } from '../src/advisor';
import { placeName } from '../src/engine/app';
import { golden } from '../tests/golden/golden';
import { openPosition, play, setUp, startGame, touch, useSettings } from './driver';

test('the Forecast shows, and the menu switches it off', async ({ page }) => {
  await useSettings(page, { speed: 'instant', muted: true });
  await page.goto('./#/new');
  await setUp(page, { level: 2, length: 'short', modules: ['trains', 'rumors'], seed: 1 });

  const forecasts = page.getByRole('img', { name: /^Forecast for/ });
  // One for each track, and one for the town.
  await expect(forecasts).toHaveCount(5, { timeout: 20_000 });
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('checkbox', { name: /^Forecast/ }).uncheck();
  await page.keyboard.press('Escape');
  await expect(forecasts).toHaveCount(0);
});

test('on a phone, the Hint brings its first step into the window', { tag: '@long' }, async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const { setup, actions } = golden('victory');
  let state = await startGame(page, setup);
  // The window holds the town and little else, so only a step far out on a track shows that the board moved.
  const isFar = () => /-[3-6]$/.test(hint(state).steps[0]?.place ?? '');
  for (const action of actions) {
    if (!state.decision && isFar()) break;
    state = await play(page, state, [action]);
  }
  const place = page.locator(`[data-place="${hint(state).steps[0].place}"]`);
  await expect(place).not.toBeInViewport();
  await page.getByRole('button', { name: 'Hint' }).tap();
  await expect(place).toBeInViewport({ ratio: 0.9, timeout: 20_000 });
});

/** Plays a position at a table that spares what it can, and opens the Hint. */
async function hintAt(page: Page, position: object) {
  const scenario = { format: 1, title: 'Hinted', setup: { level: 2, modules: ['trains', 'rumors'] }, position };
  await openPosition(page, scenario, { speed: 'instant', muted: true, forecast: false, asks: [] });
  await page.getByRole('button', { name: 'Hint' }).click();
  return page.getByRole('region', { name: 'Hint' });
}

const CONFIRM = '.dock[data-step="confirm"] .button.big';

test('after a hinted turn of a train, the next step waits in the dock', async ({ page }) => {
  await page.setViewportSize({ width: 1180, height: 820 });
  const units = {
    'express-bv': { at: 'mountain-4', side: 'departure' },
    r: { is: 'refugees', at: 'mountain-4' },
    z: { is: 'zed', at: 'mountain-5', strength: [9, 4] },
  };
  const panel = await hintAt(page, { actions: 4, supplies: 6, units });
  const next = page.locator(CONFIRM);
  for (let label = ''; !label.startsWith('Turn'); await touch(page, CONFIRM)) {
    await expect(next).not.toContainText('End the', { timeout: 20_000 });
    label = (await next.textContent()) ?? '';
  }
  await expect(next).toContainText('Town Center', { timeout: 20_000 });
  await page.locator('[data-control="cancel"]').click();
  await expect(panel.getByRole('button', { name: 'Show me' })).toBeInViewport({ ratio: 1 });
});

test('a hinted card is aimed where its reason said', async ({ page }) => {
  const mob = (at: string) => ({ is: 'zed', at, strength: [9, 4] });
  const units = { a: mob('mountain-1'), b: mob('mountain-1'), c: mob('highway-2') };
  const panel = await hintAt(page, { supplies: 6, rumors: { 'red-telephone': 'hand' }, units });
  const target = placeName('mountain-1');
  await expect(panel).toContainText(`Play The Red Telephone on ${target}`, { timeout: 20_000 });
  await expect(panel).toContainText(`Chaos spreads to ${target}: certain.`);
  await touch(page, CONFIRM);
  await expect(panel).toContainText(`Choose ${target}: 2 Zeds units destroyed`, { timeout: 20_000 });
});
