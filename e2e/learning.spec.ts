import { expect, type Page, test } from '@playwright/test';
import { checkAction, type GameState, runScenario, scenarioGame } from '../src/engine/app';
import { goalGame } from '../src/learn/goal';
import type { Lesson } from '../src/learn/lessons/lesson';
import { expectAccessible, play, touch, useSettings } from './driver';
import { LESSONS, PUZZLES, tapsToRefusal } from './lessons';

test.describe.configure({ mode: 'parallel' });
test.use({ reducedMotion: 'reduce' });
test.beforeEach(({ page }) => useSettings(page));

const coach = (page: Page) => page.getByRole('region', { name: 'Coach' });
const heading = (page: Page) => coach(page).getByRole('heading');
const press = (page: Page, name: string) => coach(page).getByRole('button', { name }).click();
const solve = (page: Page, { scene, goal }) => play(page, goalGame(scene, goal), runScenario(scene).actions);

async function goOn(page: Page) {
  await touch(page, '[data-coach="onward"]');
  await expect(page.locator('[data-coach="onward"]')).toBeHidden();
}

async function complete(page: Page, { steps, task }: Lesson) {
  let state: GameState;
  for (const [index, step] of steps.entries()) {
    if (step.scene !== steps[index - 1]?.scene) state = scenarioGame(step.scene);
    await expect(heading(page)).toHaveText(step.coach.title);
    if (step.action) state = await play(page, state, [step.action]);
    else if (step.refused) {
      for (const selector of tapsToRefusal(state, step.refused)) await touch(page, selector);
      await expect(page.getByRole('alert')).toHaveText(checkAction(state, step.refused).message);
    } else await touch(page, '[data-coach="next"]');
  }
  await expect(heading(page)).toHaveText('On your own');
  await solve(page, task);
  await expect(heading(page)).toHaveText('Lesson complete');
}

for (const course of new Set(LESSONS.map((lesson) => lesson.course))) {
  test(`every lesson of the ${course} course is completed, one after the other`, {
    tag: '@long',
  }, async ({ page }) => {
    const lessons = LESSONS.filter((lesson) => lesson.course === course);
    await page.goto('./');
    await page.getByRole('link', { name: /^Learn/ }).click();
    await page.getByRole('link', { name: /^Lessons/ }).click();
    await page.locator(`a[href="#/lessons/${lessons[0].id}"]`).click();
    for (const lesson of lessons) {
      await test.step(lesson.title, () => complete(page, lesson));
      await goOn(page);
    }
    await page.goto('./#/lessons');
    await page.reload();
    await expect(page.locator('[data-done="true"]')).toHaveCount(lessons.length);
  });
}

test('every puzzle is solved, one after the other', { tag: '@long' }, async ({ page }) => {
  await page.goto('./');
  await page.getByRole('link', { name: /^Learn/ }).click();
  await page.getByRole('link', { name: /^Puzzles/ }).click();
  await page.getByRole('link', { name: PUZZLES[0].title }).click();
  for (const puzzle of PUZZLES) {
    await expect(heading(page)).toHaveText(puzzle.title);
    await solve(page, puzzle);
    await expect(coach(page)).toContainText(puzzle.insight);
    await goOn(page);
  }
  await page.reload();
  await expect(page.locator('[data-done="true"]')).toHaveCount(PUZZLES.length);
  await expectAccessible(page);
});

test('the coach explains a wrong try, shows the move, goes back, and remembers the step', { tag: '@long' }, async ({
  page,
}) => {
  await page.goto('./#/lessons/stations');
  await press(page, 'Next');
  for (const selector of ['[data-piece="wh-cargo"]', '[data-place="forest-4"]', '[data-control="confirm"]'])
    await touch(page, selector);
  await expect(page.getByRole('alert')).toContainText('A Station pays only a train that stops there.');
  await expect(page.locator('[data-place="forest-3"]')).toHaveAttribute('data-spotlit');
  await expectAccessible(page);
  await touch(page, '[data-piece="wh-cargo"]');
  await expect(page.getByRole('heading', { name: 'WH-Cargo' })).toBeVisible();

  await press(page, 'Show me');
  await touch(page, '[data-control="confirm"]');
  await expect(heading(page)).toHaveText('Stations pay');
  await press(page, 'Why?');
  await expect(page.getByRole('dialog')).toContainText('Lucky Strike Mine');

  await page.reload();
  await expect(heading(page)).toHaveText('Stations pay');
  await expect(page.locator('[data-piece="wh-cargo"]')).toHaveAccessibleName(/The Farm/);
  await press(page, 'Back');
  await expect(heading(page)).toHaveText('Any distance');
  await expect(page.locator('[data-piece="wh-cargo"]')).toHaveAccessibleName(/Town Center/);
});

test('the dock holds out the piece that a step starts with', async ({ page }) => {
  await page.goto('./#/lessons/place');
  await page
    .getByRole('region', { name: 'Orders' })
    .getByRole('button', { name: /^Colonel Kingman/ })
    .tap();
  await expect(page.getByRole('button', { name: 'Reveal the rumor' })).toBeVisible();
});

test('a puzzle is lost by the obvious line, hinted at one step at a time, and won another way', async ({ page }) => {
  const { id, title, scene, goal, obvious, hints } = PUZZLES.find((puzzle) => puzzle.id === 'night-watch');
  await page.goto(`./#/puzzles/${id}`);
  await play(page, goalGame(scene, goal), obvious);
  await expect(heading(page)).toHaveText('Not this time');

  await press(page, 'Hint');
  const shown = page.getByRole('dialog', { name: 'Hints' }).getByRole('listitem');
  await expect(shown).toHaveText(hints.slice(0, 1));
  await page.getByRole('button', { name: 'Another hint' }).click();
  await expect(shown).toHaveText(hints.slice(0, 2));
  await page.getByRole('button', { name: 'Close' }).click();

  await press(page, 'Try again');
  await expect(heading(page)).toHaveText(title);
  await play(page, goalGame(scene, goal), [
    { type: 'move-train', train: 'wh-cargo', to: 'highway-3', passengers: ['colonel-kingman'] },
    { type: 'move', unit: 'colonel-kingman', to: 'highway-6' },
    { type: 'end-phase' },
  ]);
  await expect(heading(page)).toHaveText('Solved');
});
