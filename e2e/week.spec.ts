import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { tonightsGame } from '../src/campaign/week/tonight';
import { idleActions } from '../tests/campaign/idle';
import { expectAccessible, play, useSettings } from './driver';

const KEY = 'rumors-and-rails-weeks';

test('a Week goes through its draft, a day, a reload, a Night and a dawn', async ({ page }) => {
  const button = (name) => page.getByRole('button', { name });
  await useSettings(page);
  await page.goto('./#/week/seed=3&players=1&tier=0');
  await button('Start a Week').click();
  for (const hero of [0, 1]) await page.getByRole('checkbox').nth(hero).press('Space');
  await page.reload();
  await page.getByRole('checkbox').nth(2).press('Space');
  await button(/^Begin Monday/).press('Enter');

  await page.getByRole('radio').nth(2).check();
  await button(/^Build a Barricade/).click();
  await page.locator('[data-place="forest-0"]').click();
  await page.reload();
  await expect(page.getByRole('radio').nth(2)).toBeChecked();
  await expect(page.getByRole('list', { name: 'Planned jobs' })).toContainText('Barricade at Mall District');
  await expectAccessible(page);

  await button(/^Nightfall/).click();
  await expect(page.getByRole('region', { name: 'Goals' })).toBeVisible();
  const { state } = await page.evaluate((key) => JSON.parse(localStorage[key]), KEY);
  const dusk = tonightsGame(state.weeks[0].week);
  await play(page, dusk, idleActions(dusk));
  await expect(page.getByRole('link', { name: 'Dawn report' })).toBeVisible();
  await expect(page.getByRole('table', { name: 'Score' })).toHaveCount(0);
  await page.getByRole('link', { name: 'Dawn report' }).click();
  await expect(page.getByText('The missed errand brought Chaos to')).toBeVisible();
  await button(/^On to Tuesday/).click();
  await expect(page.getByRole('heading', { name: 'Tuesday' })).toBeFocused();
});

test('every screen of a Week is accessible and fits a phone', { tag: '@long' }, async ({ page }) => {
  const stored = readFileSync('tests/store/weeks-v1.json', 'utf8');
  await page.addInitScript(([key, text]) => (localStorage[key] ??= text), [KEY, stored]);
  await page.setViewportSize({ width: 390, height: 720 });
  const headings = {
    week: 'The Long Week',
    'week/draft': 'The team',
    'week/day': 'Friday',
    'week/dawn': 'Dawn',
    'week/over': 'Victory',
    record: 'Record',
  };
  for (const [address, name] of Object.entries(headings)) {
    await page.goto(`./#/${address}`);
    await expect(page.getByRole('heading', { level: 1, name })).toBeVisible();
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  }
  await expect(page.getByRole('link', { name: /^Held until Sunday/ })).toBeVisible();
});
