import { expect, test } from '@playwright/test';
import { hint } from '../src/advisor';
import { type Action, applyAction, checkAction, createGame, legalActions, type Setup } from '../src/engine/app';
import { golden } from '../tests/golden/golden';
import { expectAccessible, play, setUp, startGame, useSettings } from './driver';

const END: Action = { type: 'end-phase' };

/** Of a few games in which nobody lifts a finger, the one that is soonest over. */
function idleGame() {
  const games = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
    const setup: Setup = { level: 2, length: 'short', modules: ['trains', 'rumors'], seed };
    const actions: Action[] = [];
    for (let state = createGame(setup); !state.world.ending; ) {
      const forced = legalActions(state).filter(({ type }) => type === 'choose' || type === 'move');
      const action = checkAction(state, END) ? forced.at(-1) : END;
      actions.push(action);
      state = applyAction(state, action).state;
    }
    return { setup, actions };
  });
  return games.sort((a, b) => a.actions.length - b.actions.length)[0];
}

test('the Forecast, the Hint and the Review', async ({ page }) => {
  const { setup, actions } = idleGame();
  await useSettings(page, { speed: 'instant', muted: true });
  await page.goto('./#/new');
  await expect(page.getByText(/The advisor, a strong player, wins/)).toBeVisible();
  const start = await setUp(page, setup);

  const forecasts = page.getByRole('img', { name: /^Forecast for/ });
  await expect(forecasts).toHaveCount(4, { timeout: 20_000 });
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('checkbox', { name: /^Forecast/ }).uncheck();
  await page.keyboard.press('Escape');
  await expect(forecasts).toHaveCount(0);

  await play(page, start, actions);
  await page.getByRole('button', { name: 'Review' }).click();
  const replays = page.getByRole('button', { name: 'Replay from here' });
  await expect(replays).toHaveCount(3, { timeout: 60_000 });
  await expectAccessible(page);
  // The ending, which opens it, has two columns; the Review has one.
  const review = page.getByRole('dialog', { name: 'Review' });
  const [sheet, list] = [await review.boundingBox(), await review.getByRole('list').first().boundingBox()];
  expect(list.width).toBeGreaterThan(0.9 * sheet.width);
  await replays.first().click();

  const panel = page.getByRole('region', { name: 'Hint' });
  await expect(panel).toHaveAttribute('aria-busy', 'false', { timeout: 20_000 });
  const played = Number(await page.locator('.table').getAttribute('data-played'));
  const moment = actions.slice(0, played).reduce((state, action) => applyAction(state, action).state, start);
  await expect(panel).toContainText(hint(moment).sentence);
  await page.locator('.dock[data-step="confirm"] .button.big').click();
  await expect(page.locator('.table')).toHaveAttribute('data-played', `${played + 1}`);
});

test('on a phone, the Hint brings its first step into the window', { tag: '@long' }, async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const { setup, actions } = golden('victory');
  let state = await startGame(page, setup);
  // The window holds the town and little else, so only a step far out on a track shows that the board moved.
  const isFar = () => /-[3-6]$/.test(hint(state).steps[0]?.place ?? '');
  for (const action of actions) {
    if (!state.decision && isFar()) break;
    state = await play(page, state, [action]);
  }
  const place = page.locator(`[data-place="${hint(state).steps[0].place}"]`);
  await expect(place).not.toBeInViewport();
  await page.getByRole('button', { name: 'Hint' }).tap();
  await expect(place).toBeInViewport({ ratio: 0.9, timeout: 20_000 });
});
