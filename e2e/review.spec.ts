import { expect, test } from '@playwright/test';
import { hint } from '../src/advisor';
import { lastChance } from '../tests/advisor/last-chance';
import { expectAccessible, play, useSettings } from './driver';

test('the setup screen shows a difficulty only for a setup that was measured', async ({ page }) => {
  await page.goto('./#/new');
  const difficulty = page.locator('.difficulty');
  await expect(difficulty).toContainText(/^Hard .* 146 of 200/);
  await page.getByRole('radio', { name: /^Rumor hunt/ }).check();
  await expect(difficulty).toContainText(/^Forgiving .* 94 of 100/);
  await page.getByRole('button', { name: /^More options/ }).click();
  await page.getByRole('checkbox', { name: /^Expansion 1/ }).check();
  await expect(difficulty).toHaveText('');
});

test('the Review finds a win thrown away in the last round, and replays from there', async ({ page }) => {
  test.slow();
  const { seed, start, actions, state } = lastChance();
  await useSettings(page);
  await page.goto(`./#/nights/seed=${seed}&night=whispers`);
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await play(page, start, [...actions, { type: 'end-phase' }]);
  await page.getByRole('button', { name: 'Review' }).click();

  const review = page.getByRole('dialog', { name: 'Review' });
  await expect(review.getByRole('progressbar')).toBeVisible();
  await expect(review.getByRole('heading', { level: 3 }).first()).toHaveText(
    /^Round 5 Won: 0% after your move, \d+% after the better one$/,
    { timeout: 150_000 },
  );
  await expectAccessible(page);
  // The Review takes on none of the columns of the ending that opens it.
  const [sheet, list] = [await review.boundingBox(), await review.getByRole('list').first().boundingBox()];
  expect(list.width).toBeGreaterThan(0.9 * sheet.width);
  await review.getByRole('button', { name: 'Replay from here' }).first().click();

  const panel = page.getByRole('region', { name: 'Hint' });
  await expect(panel).toContainText(hint(state).sentence, { timeout: 20_000 });
  await expect(page.locator('main.table')).toHaveAttribute('data-played', `${actions.length}`);
  await page.locator('.dock[data-step="confirm"] .button.big').click();
  await expect(page.locator('main.table')).toHaveAttribute('data-played', `${actions.length + 1}`);
});
