import { expect, test } from '@playwright/test';
import { expectAccessible, touch, useSettings } from './driver';

test.use({ reducedMotion: 'reduce' });

test('a drill is answered by keyboard and on the board, and its tally outlasts a reload', async ({ page }) => {
  await useSettings(page);
  await page.goto('./#/drills');
  await page.getByRole('link', { name: 'Zeds and a train' }).click();
  const question = page.getByRole('region', { name: 'Question' });
  const button = (name: string) => question.getByRole('button', { name });
  await expect(question.getByText('What becomes of')).toBeVisible();
  // No train ever does.
  await button('It retreats').press('Enter');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(question.locator(':focus')).toContainText(/Wrong.*You said: It retreats.*never retreats/);
  await expect(page.locator('.is-ghost')).toBeVisible();
  await expect(page.getByText('By the rules')).toBeVisible();
  await expect(page.getByRole('list', { name: 'What happens' })).toContainText('Zeds');
  await expectAccessible(page);
  await button('Next').press('Enter');
  await expect(page.getByRole('heading')).toContainText('Question 2 of 10');

  // The first Zed is always struck, so the second alone is wrong.
  await page.goto('./#/drills/red-telephone');
  await touch(page, '[data-piece="zed-2"]');
  await expect(question.getByRole('button', { pressed: true })).toHaveCount(1);
  await button('Answer').press('Enter');
  await expect(question).toContainText('Wrong');
  await expect(page.locator('[data-piece="zed-1"]')).toHaveCount(0);

  await page.goto('./#/drills');
  await page.reload();
  await expect(page.getByRole('link', { name: 'Missed last time · 0 of 1 right' })).toHaveCount(2);
});
