import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';

test('the board shows with at most 200 kB of gzipped script', async ({ page }) => {
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
  await page.goto('./');
  await page.getByRole('link', { name: 'New game' }).tap();
  await page.getByRole('button', { name: 'Start game' }).waitFor();
  await page.waitForLoadState('networkidle');
  // Whatever is asked for from here on never comes, so the board cannot have needed it.
  await page.route('**/*.js', () => undefined);
  await page.getByRole('button', { name: 'Start game' }).tap();
  await expect(page.locator('[data-piece="wh-cargo"]')).toBeVisible();
  const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
  console.log(`Script before the board: ${(bytes / 1000).toFixed(1)} kB`);
  expect(bytes).toBeLessThanOrEqual(200_000);
});

test('the long texts that load later are shown in full', async ({ page }) => {
  await page.goto('./#/rules/story/last-stand');
  await expect(page.getByText('the defender stays, unhurt').first()).toBeVisible();
  await page.goto('./#/new');
  await page.getByRole('button', { name: 'Start game' }).tap();
  await page.getByRole('region', { name: 'Event card' }).getByRole('button').tap();
  await expect(page.locator('dialog.paper')).toContainText('Kind');
  await expect(page.locator('dialog.paper')).not.toContainText('¶');
});
