import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { nightGame, readNight } from '../src/campaign/nights/night';
import { lastWords } from '../src/campaign/nights/passages';
import { applyAction, viewOf } from '../src/engine/app';
import { play, touch, useSettings } from './driver';

test('a Night is picked, started, reloaded, shared and continued', async ({ page }) => {
  await useSettings(page);
  await page.goto('./');
  await page.getByRole('link', { name: /^Nights/ }).click();
  await page.getByRole('list', { name: 'Nights' }).getByRole('button').nth(1).click();
  await expect(page.getByText(/^Night 2 ·/)).toBeVisible();

  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(page.getByRole('region', { name: 'Goals' })).toContainText('rounds left');
  await page.getByRole('button', { name: /^Explain what/ }).click();
  await expect(page.getByRole('dialog')).toContainText('It is met at dawn');
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('button', { name: 'Briefing' }).click();
  await expect(page.getByRole('dialog', { name: /^Briefing/ })).toContainText('Five parties of Refugees');
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Share' }).click();
  const link = await page.getByLabel('Link to this setup').inputValue();
  await page.reload();
  await expect(page.getByRole('region', { name: 'Goals' })).toBeVisible();

  await page.goto(link);
  await expect(page.getByText(/^A shared try/)).toBeVisible();
  await page.getByRole('button', { name: /Under way/ }).click();
  await page.getByRole('button', { name: /^Continue/ }).click();
  await expect(page.getByRole('region', { name: 'Goals' })).toBeVisible();
});

test("a new player's first train runs within 5 taps of the title, led by a tutorial that one tap skips", async ({
  page,
}) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'Nights Start here' }).tap();
  await expect(page.getByRole('list', { name: 'Heroes' }).getByRole('listitem')).toHaveCount(4);
  await page.getByRole('button', { name: 'Play', exact: true }).tap();
  const tutorial = page.getByRole('region', { name: 'Tutorial' });
  const phases = page.getByRole('list', { name: 'Phases' });
  await expect(tutorial).toContainText('Fill the stores');
  await expect(phases).toBeHidden();
  await touch(page, '[data-piece="wh-cargo"]');
  await touch(page, '[data-place="forest-3"]');
  await expect(page.locator('[data-piece="wh-cargo"]')).toHaveAccessibleName(/The Farm/);
  await expect(tutorial).toContainText('Hold them off');
  await tutorial.getByRole('button', { name: 'Skip tutorial' }).tap();
  await expect(tutorial).toBeHidden();
  await expect(phases).toBeVisible();

  await page.goto('./#/first-game');
  await expect(page.getByText(/^Night 1 ·/)).toBeVisible();
});

test("a tap on a puzzle's goal says when it is judged", async ({ page }) => {
  await page.goto('./#/puzzles/night-watch');
  await page.getByRole('button', { name: 'Explain the goal' }).click();
  await expect(page.getByRole('dialog')).toContainText('Action Phase of round 2');
});

const NIGHTS = 'src/campaign/nights';
const json = (path) => JSON.parse(readFileSync(path, 'utf8'));

for (const file of readdirSync(NIGHTS).filter((name) => name.endsWith('.json'))) {
  const night = readNight(file, json(`${NIGHTS}/${file}`));
  test(`${night.title} is won with three stars`, { tag: '@long' }, async ({ page }) => {
    const { seed, actions } = json(`tests/campaign/three-stars/${night.id}.json`);
    await useSettings(page);
    await page.goto(`./#/nights/seed=${seed}&night=${night.id}`);
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await expect(page.getByRole('region', { name: 'Goals' })).toBeVisible();
    await page.screenshot({ path: test.info().outputPath('start.png') });
    await play(page, nightGame(night, { seed }), actions);
    const ending = page.getByRole('dialog', { name: `Victory: ${night.title}` });
    const end = viewOf(actions.reduce((state, action) => applyAction(state, action).state, nightGame(night, { seed })));
    await expect(ending).toContainText(lastWords(night, end, end.ending));
    await expect(ending.getByRole('img', { name: /^3 of 3/ })).toBeVisible();
  });
}
