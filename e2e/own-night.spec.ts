import { expect, test } from '@playwright/test';
import { touch, useSettings } from './driver';

test('a Night is made, rated, shared, and played from its link', async ({ page }) => {
  const tap = (name: string) => page.getByRole('button', { name, exact: true }).tap();
  await useSettings(page);
  await page.goto('./#/sandbox');
  await touch(page, '[data-place="forest-2"]');
  await tap('Unknown rumor');
  await tap('Night');
  await tap('Make it a Night');
  await page.getByLabel('Title').fill('Long Haul');
  await page.getByLabel('Briefing').fill('The shelves are <b>empty</b>.');
  await tap('Change the goal');
  await tap('Stock up on Supplies');
  await tap('Have at least 6 Supplies');
  await tap('Act IV: more');
  await tap('Rate it');
  await expect(page.getByText(/It won \d+ of \d+ game/)).toBeVisible({ timeout: 60_000 });
  await page.getByRole('button', { name: /^(Stop|Back to the Night)$/ }).tap();
  await expect(page.getByText(/Playing game/)).toBeHidden();
  await page.keyboard.press('Escape');

  await tap('Share a link');
  await page.goto(await page.getByLabel('Link to this Night').inputValue());
  for (const text of ['Long Haul', 'The shelves are <b>empty</b>.', 'Have at least 6 Supplies', 'Level II, 7 rounds'])
    await expect(page.getByText(text)).toBeVisible();
  await tap('Edit a copy in the sandbox');
  await expect(page.getByLabel('Title')).toHaveValue('Long Haul 2');
  await page.goBack();
  await page.getByRole('button', { name: /^Play it/ }).tap();
  await expect(page.locator('[data-piece="wh-cargo"]')).toBeVisible();
  await page.goto('./#/saves');
  await expect(page.getByText('Long Haul', { exact: true })).toBeVisible();
});
