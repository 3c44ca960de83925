import { expect, type Page, test } from '@playwright/test';
import { createGame, type GameState, splitsOf, tollOf, viewOf } from '../src/engine/app';
import { paid, sharedOut, withChores } from '../src/store/automatic';
import { newSession, playAction } from '../src/store/session';
import { goesAtOnce, nextInHand } from '../src/store/shortcuts';
import { golden } from '../tests/golden/golden';
import { expectAccessible, play, startGame, touch, useSettings } from './driver';
import { MILESTONES, milestonesOf } from './milestones';
import { playUntil, randomPlay } from './random-play';
import { CONFIRM, tapsFor } from './taps';

const modules = ['trains', 'rumors'];

async function expectEnding(page: Page, state: GameState) {
  const { outcome, cause, score } = viewOf(state).ending;
  const ending = page.getByRole('dialog', { name: outcome === 'won' ? /Victory/ : /Defeat/ });
  await expect(ending).toContainText(cause);
  await expect(ending.locator('[data-score]')).toHaveText(`${score}`.replace('-', '−'));
}

test('a whole Level II game, with a passenger taken to a Station and a rumor placed, revealed and used', {
  tag: '@long',
}, async ({ page }) => {
  const { setup, actions, end } = golden('tour');
  expect(milestonesOf(actions, end)).toEqual(Object.keys(MILESTONES));
  await expectEnding(page, await play(page, await startGame(page, setup), actions));
});

test('a game that ends in victory', { tag: '@long' }, async ({ page }) => {
  const { setup, actions } = golden('victory');
  await expectEnding(page, await play(page, await startGame(page, setup), actions));
  await expect(page.getByRole('dialog', { name: /Victory/ })).toContainText('House rules');
  await expect(page.getByRole('img', { name: /^Infection, by round/ })).toBeVisible();
  await expectAccessible(page);
});

test('a whole Level V game', { tag: '@long' }, async ({ page }) => {
  const { setup, actions } = golden('level-5-at-random');
  await expectEnding(page, await play(page, await startGame(page, setup), actions));
});

test('a reload in the middle of a fight resumes it', { tag: '@long' }, async ({ page }) => {
  const inMidFight = ({ state }) => viewOf(state).decision?.combat?.kind === 'hand-to-hand';
  const [{ setup, turns }] = Array.from({ length: 12 }, (_, seed) => ({ level: 2, modules, seed }))
    .map((setup) => ({ setup, turns: playUntil(createGame(setup), 1, inMidFight) }))
    .filter(({ turns }) => turns)
    .sort((a, b) => a.turns.length - b.turns.length);
  const state = await play(
    page,
    await startGame(page, setup),
    turns.map(({ action }) => action),
  );
  const fight = page.getByRole('region', { name: 'Hand-to-hand' });
  const before = await fight.textContent();
  await expectAccessible(page);

  await page.reload();
  await expect(fight).toHaveText(before);
  const { prompt, options } = viewOf(state).decision;
  await expect(page.getByRole('group', { name: prompt })).toBeVisible();
  await play(page, state, [{ type: 'choose', option: options[0].id }]);
});

/** The stores' share is proposed, so only the other points take a tap. */
const tapsToPay = (points) => [
  ...points
    .filter(({ resource }) => resource !== 'supplies' && resource !== 'ammo')
    .map(({ resource, unit }) => `[data-way="${resource ?? unit}"]`),
  '[data-control="pay"]',
];

test('a whole game at a table that only asks when it matters', async ({ page }) => {
  const setup = { level: 2, modules, seed: 3 };
  await useSettings(page, { speed: 'instant', muted: true, forecast: false, asks: [] });
  await startGame(page, setup);
  let { session } = withChores(newSession(setup), { groups: [] });
  let held = null;
  for (let turn = 0; !session.state.world.ending; turn++) {
    const { state, actions } = session;
    const [{ action }] = randomPlay(state, turn);
    const [split] = splitsOf(state);
    const toll = tollOf(state);
    const points = toll?.ways.flatMap((way) => Array(way.most).fill(way)).slice(0, toll.points);
    const taps = split
      ? ['[data-split].primary']
      : points
        ? tapsToPay(points)
        : tapsFor(state, action, { played: actions, held });
    // A safe move waits for Confirm only if the finger lands on a figure, and not on the ground beside it.
    const mayGo =
      taps.at(-1) === CONFIRM &&
      taps.at(-2)?.startsWith('[data-place') &&
      goesAtOnce(action, { state, actor: 0, view: viewOf(state) });
    for (const selector of mayGo ? taps.slice(0, -1) : taps) await touch(page, selector);
    if (mayGo) {
      await page.waitForSelector(`${CONFIRM}, .table:not([data-played="${actions.length}"])`);
      if (await page.locator(CONFIRM).count()) await touch(page, CONFIRM);
      // The next figure may stand under that very tap, and must not be taken for its second half.
      await page.waitForTimeout(600);
    }
    const step = split ? sharedOut(session, split) : points ? paid(session, points) : playAction(session, action);
    ({ session } = withChores(step, { groups: [] }));
    held = split || points ? null : nextInHand(action, viewOf(state), viewOf(session.state), session.state);
    await page.waitForSelector(`.table[data-played="${session.actions.length}"]`);
  }
  await expectEnding(page, session.state);
});
