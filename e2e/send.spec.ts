import { expect, type Page, test } from '@playwright/test';
import { expectAccessible, play, startGame, useSettings } from './driver';
import { randomPlay } from './random-play';

async function linkFrom(page: Page) {
  await page.getByRole('button', { name: 'Menu', exact: true }).click();
  await page.getByRole('button', { name: 'Share' }).click();
  return page.getByLabel('Link to this game').inputValue();
}

async function open(page: Page, link: string, about: string, played: number) {
  await page.goto(link);
  await expect(page.getByRole('main')).toContainText(about);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Open game' }).click();
  await expect(page.locator('main.table')).toHaveAttribute('data-played', `${played}`);
}

test('a game is sent to another device, and comes back played further', async ({ page, browser }) => {
  const start = await startGame(page, { level: 2, modules: ['trains', 'rumors'], seed: 1 });
  const actions = [...randomPlay(start, 1)].slice(0, 6).map(({ action }) => action);
  const sent = await play(page, start, actions.slice(0, 3));
  const link = await linkFrom(page);

  const tablet = await (await browser.newContext()).newPage();
  await useSettings(tablet);
  const mailed = `${link.slice(0, 72).replace('#', '?utm_source=mail#')}%0D%0A${link.slice(72)}).`;
  await open(tablet, mailed, 'where its sender left it', 3);
  await play(tablet, sent, actions.slice(3));
  const back = await linkFrom(tablet);
  await tablet.context().close();
  expect(back).not.toContain('utm_source');

  await open(page, back, 'carries it on', 6);
  await page.goto('./#/saves');
  await expect(page.locator('.game-row')).toHaveCount(1);
  await expect(page.locator('.game-row')).not.toContainText(/rewound/i);
});
