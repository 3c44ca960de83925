import { expect, type Page, test } from '@playwright/test';
import { middleOf, touch, useSettings } from './driver';

/** Both halves carry their own time, as a finger's do, so a busy machine cannot pull them apart. */
async function twice(page: Page, selector: string, by: string) {
  const point = await middleOf(page, selector);
  const cdp = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    const timestamp = start + clickCount / 10;
    if (by === 'finger') {
      await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp });
      await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    } else {
      for (const type of ['mousePressed', 'mouseReleased'] as const)
        await cdp.send('Input.dispatchMouseEvent', { type, ...point, button: 'left', clickCount, timestamp });
    }
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await expect(page.locator('.tap-shield')).toHaveCount(0);
}

for (const [speed, by] of [
  ['instant', 'mouse'],
  ['instant', 'finger'],
  ['fast', 'mouse'],
  ['normal', 'finger'],
  ['step', 'finger'],
]) {
  test(`a double tap by ${by} does one thing at ${speed} speed`, {
    tag: speed === 'instant' || speed === 'normal' ? [] : '@long',
  }, async ({ page }) => {
    await useSettings(page, { speed, muted: true, forecast: false });
    await page.goto('./#/new');
    await page.getByRole('button', { name: /^More options/ }).click();
    await page.getByLabel('Seed').fill('1');
    await twice(page, '[type="submit"]', by);
    const table = page.locator('main.table');
    await expect(table).toHaveAttribute('data-played', '0');
    await page.keyboard.press('Escape');
    await expect(page.locator('.dock')).toHaveAttribute('data-step', 'quiet');

    await twice(page, '[data-control="end-phase"]', by);
    await expect(page.locator('#consequences')).toContainText('will be lost');
    await expect(table).toHaveAttribute('data-played', '0');
    if (speed === 'instant') {
      await touch(page, '[data-control="cancel"]');
      // On the board the second tap is meant: it confirms.
      await touch(page, '[data-piece="wh-cargo"]');
      await twice(page, '[data-place="forest-1"]', by);
      await expect(table).toHaveAttribute('data-played', '1');
      await page.keyboard.press('z');
      await page.keyboard.press('e');
    }
    await twice(page, '[data-control="confirm"]', by);
    await expect(table).toHaveAttribute('data-played', '1');
  });
}
