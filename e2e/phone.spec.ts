import { expect, type Page, test } from '@playwright/test';
import { CROWDED } from './crowded';
import { openPosition } from './driver';
import { BOARD_IN_SIGHT } from './in-sight';

test.use({ viewport: { width: 390, height: 720 }, reducedMotion: 'reduce' });

async function phoneOf(page: Page) {
  await page.addInitScript(BOARD_IN_SIGHT);
  return {
    button: (name) => page.getByRole('button', { name }).first(),
    // Pieces may be outside the window on the board.
    pick: (selector) => page.locator(selector).dispatchEvent('click'),
    async halfWith(...panels: string[]) {
      for (const panel of panels) await expect(page.locator(panel).first()).toBeInViewport({ timeout: 60_000 });
      await expect.poll(() => page.evaluate('boardInSight()'), panels.join(' ')).toBeGreaterThanOrEqual(360);
    },
  };
}

test('on a short phone the board keeps half of the screen, whatever panel is open', async ({ page }) => {
  const { button, pick, halfWith } = await phoneOf(page);
  const longRow = { zeds: ['forest', 'mountain', 'highway', 'suburbs', 'tunnel', 'fewest-zeds'], actions: 3 };
  const position = { ...CROWDED.position, event: longRow };
  await openPosition(page, { ...CROWDED, position }, { speed: 'step', muted: true, forecast: false, tutorial: true });

  await halfWith('.event-card', '.hotseat');
  await button('Units').press('Enter');
  await halfWith('.tray');
  await pick('[data-piece="colonel-kingman"]');
  await halfWith('[data-tray="destinations"]', '.turn');
  await pick('[data-piece="near"]');
  await halfWith('.fight .chances', '.fight .fates', '[data-control="confirm"]');
  await page.locator('[data-control="confirm"]').press('Enter');
  await expect(async () => {
    await button('Next').press('Enter');
    await expect(page.locator('.fight.playing')).toBeVisible({ timeout: 1000 });
  }).toPass({ intervals: [0] });
  await halfWith('.fight.playing');
  await button('Skip all').press('Enter');
  await halfWith('.question');

  await page.goto('./#/nights');
  await button(/^Play/).press('Enter');
  await halfWith('.coach.tip', '.stock');
  await pick('[data-piece="wh-cargo"]');
  await halfWith('.coach.tip .coach-band', '[data-tray="destinations"]');
  await button('Put down').press('Enter');
  await button('Skip tutorial').press('Enter');
  await halfWith('.goals', '.event-card');
  await button('Menu').press('Enter');
  await page.getByRole('dialog').getByRole('button', { name: 'Event card' }).press('Enter');
  await expect(page.locator('dialog .event-flavour')).toBeInViewport();
  await page.keyboard.press('Escape');
  await button('Dispatches').press('Enter');
  await expect(page.getByRole('dialog', { name: 'Dispatches' })).toBeVisible();
  await page.keyboard.press('Escape');

  await page.goto('./#/lessons/place');
  await halfWith('.coach');
  await pick('[data-piece="colonel-kingman"]');
  await halfWith('.coach', '.tools');
});

test('upright, the report of the Zeds’ turn stays beside the Hint', async ({ page }) => {
  const { button, halfWith } = await phoneOf(page);
  const units = { 'sheriff-hunt': { at: 'center' }, z: { is: 'zed', at: 'forest-5', strength: [7, 4] } };
  const events = [{ zeds: ['forest'], actions: 2 }];
  await openPosition(
    page,
    { setup: { level: 2, modules: [] }, position: { actions: 0, events, units } },
    { speed: 'instant', muted: true, asks: [] },
  );
  await page.locator('[data-control="end-phase"]').press('Enter');
  await page.locator('[data-control="confirm"]').press('Enter');
  await halfWith('.turn-report li', '.event-card');
  await button('Hint').press('Enter');
  await halfWith('.hint[aria-busy="false"]', '.turn-report li');
  await page.setViewportSize({ width: 820, height: 1180 });
  await expect(page.locator('.turn-report li').first()).toBeInViewport({ ratio: 1 });
  await expect(page.locator('[data-yields]')).toHaveCount(0);
});
