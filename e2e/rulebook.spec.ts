import { readFileSync } from 'node:fs';
import { expect, type Page, test } from '@playwright/test';
import { parseScenario, runScenario, scenarioGame, summarize } from '../src/engine/app';
import { TRIALS } from '../src/learn/rulebook/trials/all-trials';
import { expectAccessible, play, startGame, touch, useSettings } from './driver';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true });
const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });
const piece = (page: Page, id: string) => page.locator(`[data-piece="${id}"]`);
const tapPlace = (page: Page, place: string) => touch(page, `[data-place="${place}"]`);
const spills = (page: Page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

async function exported(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).tap()]);
  return readFileSync(await download.path(), 'utf8');
}

const upload = (page: Page, text: string) =>
  page
    .getByLabel('Import')
    .setInputFiles({ name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(text) });

test.beforeEach(({ page }) => useSettings(page));

test('a question leads to a rule, and the rule to a position that shows it', async ({ page }) => {
  await page.goto('./');
  await link(page, /^Learn/).tap();
  await link(page, /^Rules/).tap();
  await page.getByRole('searchbox').fill('4R');
  await expect(page.getByText('English edition: 4R Phase')).toBeVisible();
  await page.getByRole('searchbox').fill('Can a train go through Chaos?');
  await link(page, /^Trains and Chaos/).tap();
  await expect(page).toHaveURL(/#\/rules\/train\.chaos$/);
  await expect(page.getByRole('article').getByText('Rulebook:')).toBeVisible();
  await expect(page.getByRole('article').getByText('Our ruling:')).toBeVisible();
  await expectAccessible(page);
  await page.reload();
  await page.getByRole('article').getByRole('link', { name: 'Try it', exact: true }).tap();
  const { scenario } = TRIALS.get('train.chaos');
  await play(page, scenarioGame(scenario), [scenario.script[0].do]);
  await expect(piece(page, 'c')).toHaveAttribute('data-at', 'forest-2');
  await link(page, 'Back to search').tap();
  await expect(heading(page, 'Trains and Chaos')).toBeVisible();
});

test('the answer comes first, and Try it returns to the question', async ({ page }) => {
  await page.goto('./#/rules');
  await page.getByRole('searchbox').fill('Can trains shoot?');
  await expect(page.getByRole('region', { name: 'Closest question' })).toContainText('Can a train shoot? No.');
  await link(page, 'Try it').tap();
  await expect(page).toHaveURL(/#\/try\/train\.unit~idle$/);
  await button(page, 'Show me').tap();
  await expect(button(page, 'Why?')).toBeVisible();
  await link(page, 'Back to search').tap();
  await page.reload();
  await expect(page.getByRole('searchbox')).toHaveValue('Can trains shoot?');
});

test('each player aid fits one screen and one sheet', async ({ page }) => {
  await page.setViewportSize({ width: 1180, height: 820 });
  await page.goto('./#/rules');
  for (const [name, words] of [
    ['Player aid: Freight Trains', 'Lucky Strike Mine'],
    ['Rumor Mill', 'gain 5 Ammo'],
  ]) {
    await link(page, name).tap();
    await expect(page.getByRole('main')).toContainText(words);
    await expect(page.getByRole('main')).toContainText('needs Level II');
    await page.evaluate(() => document.fonts.ready);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(820);
    for (const format of ['A4', 'Letter'])
      expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});

test('a refusal and a shift open their rules over the table', { tag: '@long' }, async ({ page }) => {
  await page.goto('./#/try/train.zeds-stop');
  await button(page, 'Show me').tap();
  await button(page, 'Why?').tap();
  await expect(page.getByRole('dialog', { name: 'Zeds on the line' })).toContainText('its move ends on their space');
  await expectAccessible(page);
  await link(page, 'pinned').tap();
  await expect(heading(page, 'A pinned train')).toBeVisible();
  await button(page, 'Back').tap();
  await page.getByRole('dialog', { name: 'Zeds on the line' }).getByRole('button', { name: 'Close' }).tap();
  await expect(page).toHaveURL(/#\/try\/train\.zeds-stop$/);

  await page.goto('./#/try/train.cover');
  await button(page, 'Show me').tap();
  await button(page, /^Next/).tap();
  await button(page, 'Last fight').tap();
  await page.locator('.shifts [data-rule="train.cover"]').tap();
  await expect(page.getByRole('dialog', { name: 'Cover behind a train' })).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, 'Menu').tap();
  await link(page, 'Open in sandbox').tap();
  await expect(piece(page, 'wh-cargo')).toHaveAttribute('data-at', 'forest-3');
});

test('a position is set up by touch, explained, played, exported and imported', { tag: '@long' }, async ({ page }) => {
  await page.goto('./');
  await link(page, /^Sandbox/).tap();
  await tapPlace(page, 'forest-2');
  await button(page, 'Zeds').tap();
  await button(page, 'Full Strength: less').tap();
  await button(page, 'Move').tap();
  await tapPlace(page, 'hospital');
  await expect(page.getByRole('alert')).toContainText('only on the map');
  await tapPlace(page, 'forest-1');
  await button(page, 'Civilians').tap();
  await button(page, 'Add more to Forest 1').tap();
  await button(page, 'Face-down rumor').tap();
  await button(page, /^Zeds Siren/).tap();
  await button(page, 'Ferry').tap();
  await expect(page.getByRole('alert')).toContainText('Not by the rules');
  await expectAccessible(page);
  await button(page, 'Undo').tap();
  await button(page, 'Town').tap();
  await button(page, 'Ammo: more').tap();
  await button(page, 'Next').tap();
  for (const face of [6, 6]) await button(page, `Add a ${face}`).tap();
  await button(page, 'By numbers').tap();
  await button(page, 'Forest').tap();
  await button(page, 'Use this card').tap();

  await button(page, 'Game').tap();
  const file = await exported(page, 'Export');
  const scenario = JSON.parse(file);
  expect(scenario).toMatchObject({
    dice: [6, 6],
    position: {
      ammo: 1,
      units: { 'zed-1': { at: 'forest-2', strength: [4, 3] }, 'civilians-1': { at: 'forest-1' } },
      rumors: { 'zeds-siren': 'hidden:forest-1' },
      events: [{ zeds: ['forest'] }],
    },
  });
  await button(page, 'Empty board').tap();
  await upload(page, file.replace('forest-2', 'center'));
  await expect(page.getByRole('alert')).toContainText('mine.json was not opened. With Zeds in Town Center');
  await upload(page, `\uFEFF${file}`);
  await expect(piece(page, 'zed-1')).toBeVisible();

  await page.reload();
  await link(page, 'Play').tap();
  for (const name of ['Edit', 'Make it a Night']) await expect(link(page, name)).toBeInViewport({ ratio: 1 });
  await play(page, scenarioGame(scenario), [{ type: 'shoot', unit: 'civilians-1', target: 'zed-1' }]);
  await page.reload();
  const run = runScenario(parseScenario(JSON.parse(await exported(page, 'Export these moves'))).scenario);
  expect(run.failures).toEqual([]);
  expect(summarize(run.state).units['zed-1'].hits).toBe(2);
});

test('positions are a list that two tabs share', { tag: '@long' }, async ({ page, context }) => {
  const row = (tab: Page, title: string) => tab.getByRole('listitem').filter({ has: heading(tab, title) });
  await page.goto('./#/sandbox');
  await tapPlace(page, 'forest-2');
  await button(page, 'Zeds').tap();
  const other = await context.newPage();
  await other.goto('./#/sandbox');
  await tapPlace(other, 'forest-1');
  await button(other, 'Civilians').tap();
  await expect(piece(page, 'civilians-1')).toBeVisible();

  await button(other, 'Positions').tap();
  await button(other, 'Empty board').tap();
  await expect(piece(other, 'zed-1')).toBeHidden();
  await button(page, 'Positions').tap();
  await row(page, 'My position 2').getByRole('button', { name: 'Rename' }).tap();
  await page.keyboard.type('Siege\n');
  await expect(heading(other, 'Sandbox Siege')).toBeVisible();
  await expectAccessible(page);
  await row(page, 'Siege').getByRole('button', { name: 'Delete' }).tap();
  await button(page, 'Delete for good').tap();
  await expect(other.getByRole('alert')).toContainText('Siege was deleted in another tab');
  await expect(piece(other, 'zed-1')).toBeVisible();
});

test('a log line opens its rule; on a phone, the game visits a trial and the sandbox, and is still there', {
  tag: '@long',
}, async ({ page }) => {
  const state = await startGame(page, { level: 2, modules: ['trains', 'rumors'], seed: 1 });
  const pieces = () =>
    page
      .locator('[data-piece]')
      .evaluateAll((all) => all.map(({ dataset }) => `${dataset.piece} ${dataset.at}`).sort());
  const before = await pieces();
  expect(state.decision).toBeUndefined();
  await button(page, 'Open log').tap();
  await button(page, 'Setup').tap();
  await page.locator('dialog [data-rule="setup.board"]').first().tap();
  await expect(heading(page, 'Setting up the board')).toBeVisible();
  await page.setViewportSize({ width: 390, height: 844 });
  await page.getByRole('searchbox').fill('stations');
  await link(page, /^Stations Freight/).tap();
  await link(page, 'Try it').tap();
  await link(page, 'Back to search').tap();
  await expect(page.getByRole('searchbox')).toHaveValue('stations');
  await page.getByRole('dialog', { name: 'Rules' }).getByRole('button', { name: 'Close' }).tap();
  await expect.poll(pieces).toEqual(before);

  await button(page, 'Menu').tap();
  await link(page, 'Open in sandbox').tap();
  await expect(page.getByRole('alert')).toContainText('A copy of the game is open');
  await expect.poll(pieces).toEqual(before);
  await button(page, 'Next').tap();
  await expect(page.getByRole('alert')).toContainText('dealt afresh');
  await expectAccessible(page);
  expect(await spills(page)).toBe(false);
  await page.goto('./#/rules/fight.attack');
  await expect(page.getByRole('table')).toBeVisible();
  expect(await spills(page)).toBe(false);
  await link(page, 'Contents').tap();
  await expect(page.getByRole('searchbox')).toBeVisible();
});
