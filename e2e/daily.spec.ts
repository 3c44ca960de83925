import { readFileSync } from 'node:fs';
import { expect, type Page, test } from '@playwright/test';
import { dailyGame, nightOn, seedOn } from '../src/campaign/daily/daily';
import { idleActions } from '../tests/campaign/idle';
import { expectAccessible, play, useSettings } from './driver';

const DAY = '2031-05-17';
const night = nightOn(JSON.parse(readFileSync('src/campaign/daily/year.json', 'utf8')), DAY);
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const days = (page: Page) => page.getByRole('navigation', { name: 'The last 14 days' }).getByRole('link');

test.beforeEach(async ({ page }) => {
  await page.clock.setFixedTime(`${DAY}T23:59:00Z`);
  await useSettings(page);
});

test('the first try counts, is set beside the advisor’s, and is shared', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto('./#/record');
  await expect(page.getByText('No game has ended yet')).toBeVisible();
  await page.getByRole('link', { name: 'Back' }).click();
  expect(fetched.join()).not.toContain('/year-');
  await page.getByRole('link', { name: 'Daily Night' }).click();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(night.title);
  expect(fetched.join()).toContain('/year-');
  await expect(page.getByText('The advisor’s try')).toBeHidden();
  await expectAccessible(page);

  await button(page, 'Your first try counts').press('Enter');
  const start = dailyGame(night, seedOn(DAY));
  await play(page, start, idleActions(start));
  await expect(page.getByText('This was your first try')).toBeVisible();
  await expect(page.locator('.first-try dd').last()).toContainText(/(Won|Lost), score/, { timeout: 90_000 });
  await button(page, 'Share result').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Rumors and Rails, daily Night 2031-05-17\n☆☆☆ Lost, score -?\d+\nhttp\S+#\/daily\/2031-05-17$/,
  );
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Daily Night' }).click();
  await expect(page.getByText('Streak: 1 day')).toBeVisible();
  await expect(days(page).last()).toHaveAccessibleName(/^Today.*lost$/);
  await expect(button(page, 'Play again')).toContainText('does not count');
  await expectAccessible(page);
});

test('a date opens at midnight and not before, and a try that was begun goes on', async ({ page }) => {
  await page.goto('./#/daily/2031-05-18');
  await expect(page.getByRole('alert')).toContainText('has not come yet');
  await expect(days(page).last()).toHaveAttribute('href', `#/daily/${DAY}`);
  await page.clock.setFixedTime('2031-05-18T00:01:00Z');
  await expect(days(page).last()).toHaveAttribute('href', '#/daily/2031-05-18');
  await expect(page.getByRole('alert')).toBeHidden();
  await button(page, 'Your first try counts').click();
  await expect(page.locator('main.table')).toBeVisible();
  await page.goBack();
  await expect(button(page, 'Continue')).toBeVisible();
  await expect(button(page, /^Play/)).toBeHidden();
  await page.goto('./#/daily/2031-02-3');
  await expect(page.getByRole('alert')).toContainText('names no date');
});
