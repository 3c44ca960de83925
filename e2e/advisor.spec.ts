import { expect, test } from '@playwright/test';
import { hint } from '../src/advisor';
import { golden } from '../tests/golden/golden';
import { play, setUp, startGame, useSettings } from './driver';

test('the Forecast shows, and the menu switches it off', async ({ page }) => {
  await useSettings(page, { speed: 'instant', muted: true });
  await page.goto('./#/new');
  await setUp(page, { level: 2, length: 'short', modules: ['trains', 'rumors'], seed: 1 });

  const forecasts = page.getByRole('img', { name: /^Forecast for/ });
  await expect(forecasts).toHaveCount(4, { timeout: 20_000 });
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
