import { expect, type Page, test } from '@playwright/test';
import { moments } from '../tests/store/saves/games';
import { play, startGame } from './driver';

const game = moments({ level: 2 }, 1, 3);
const { setup, actions } = game.at(-1);
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).press('Enter');

test('the Full screen switch follows the browser, and the menu stays in use', async ({ page }) => {
  await startGame(page, setup);
  await press(page, 'Menu');
  const full = page.getByRole('checkbox', { name: 'Full screen' });
  await full.press('Space');
  await expect(full).toBeChecked();
  await expect(full).toBeFocused();
  await page.evaluate(() => document.exitFullscreen());
  await expect(full).not.toBeChecked();
  await full.press('Space');
  await expect(full).toBeChecked();
  await press(page, 'Close');
  await expect(page.locator('dialog')).toHaveCount(0);
  await press(page, 'Menu');
  await expect(full).toBeChecked();
});

test('the log reopens where it was left', async ({ page }) => {
  await startGame(page, setup);
  await play(page, game[0].state, actions.slice(0, 2));
  const body = page.locator('.log .dialog-body');
  await press(page, 'Open log');
  await press(page, 'Setup');
  await body.evaluate((list) => {
    list.scrollTop = 90;
    return new Promise(requestAnimationFrame);
  });
  await press(page, 'Close');
  await expect(body).toHaveCount(0);
  await press(page, 'Open log');
  await expect(page.getByRole('button', { name: 'Setup', exact: true })).toHaveAttribute('aria-expanded', 'true');
  await expect(body).toHaveJSProperty('scrollTop', 90);
});
