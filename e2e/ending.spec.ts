import { expect, type Locator, test } from '@playwright/test';
import { scenarioGame } from '../src/engine/app';
import { expectAccessible, openPosition, play } from './driver';

const lastStand = {
  setup: { level: 2, modules: [], seed: 1 },
  position: {
    actions: 1,
    units: {
      'sheriff-hunt': { at: 'highway-2', hits: 1 },
      'captain-piazza': { at: 'cemetery' },
      z: { is: 'zed', at: 'forest-0', strength: [5, 3] },
    },
    events: [{ zeds: ['forest'] }],
  },
};

const SCREENS = [
  { width: 1180, height: 820 },
  { width: 820, height: 1180 },
  { width: 390, height: 720 },
  { width: 720, height: 390 },
];

async function expectWhole(picture: Locator) {
  const { width, height } = await picture.boundingBox();
  expect(width / height).toBeCloseTo(5 / 2, 1);
}

test('an ending fits every screen with one way on, and is put aside and brought back by keyboard', async ({ page }) => {
  await openPosition(page, lastStand);
  await play(page, scenarioGame(lastStand), [{ type: 'end-phase' }]);
  const ending = page.getByRole('dialog', { name: /^Defeat/ });
  await expect(ending.locator('.team-fates li')).toHaveText(['Hunt Alive, 1 Hit', 'Piazza Fallen']);
  await expect(ending.locator('.primary')).toHaveText('New game');
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await expectWhole(ending.locator('header > img'));
    await expect(ending.locator('.primary')).toBeInViewport({ ratio: 1 });
    expect(await ending.locator('.ending-page').evaluate((all) => all.scrollWidth - all.clientWidth)).toBe(0);
  }
  await expectAccessible(page);

  await page.keyboard.press('Escape');
  await expect(ending).toBeHidden();
  await page.getByRole('button', { name: /^The night/ }).press('Enter');
  await ending.getByRole('button', { name: 'See the board' }).press('Enter');
  await expect(ending).toBeHidden();
});

test('an upright briefing shows its whole picture', async ({ page }) => {
  for (const address of ['nights/whispers', 'daily']) {
    await page.goto(`./#/${address}`);
    await page.reload();
    for (const screen of SCREENS.filter(({ width, height }) => width < height)) {
      await page.setViewportSize(screen);
      await expectWhole(page.locator('.briefing-story img'));
    }
  }
});
