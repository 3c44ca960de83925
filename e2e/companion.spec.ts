import { expect, test } from '@playwright/test';
import { expectAccessible } from './driver';

test.use({ viewport: { width: 390, height: 720 } });

test('beside the box, a phone reads a fight, gives the deck and keeps its place in the round', async ({ page }) => {
  const radio = (name: string | RegExp) => page.getByRole('radio', { name, exact: true });
  await page.goto('./#/companion');
  await radio('Named').tap();
  await page.getByRole('checkbox', { name: 'Train', exact: true }).press('Space');
  await radio(/^7 /).tap();
  const result = page.getByRole('region', { name: 'Result' });
  await expect(result.getByRole('heading')).toContainText('Players ahead');
  await expect(result).toContainText('2 Hits on the Zeds, 1 on you. The Zeds retreat.');
  await expect(result).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await result.getByRole('link', { name: 'Named space' }).tap();
  await page.getByRole('dialog', { name: 'Terrain' }).getByRole('button', { name: 'Close' }).tap();

  await radio('Setup').tap();
  await expect(page.getByText('27 cards')).toBeVisible();
  await page.getByRole('button', { name: 'Start round 1' }).tap();
  await radio('Organization').tap();
  await expect(page.getByRole('listitem').filter({ hasText: 'Tall-Mart' })).toContainText('2 Supplies');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Next: round 2' }).tap();
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Round 2: Event' })).toBeVisible();
});
