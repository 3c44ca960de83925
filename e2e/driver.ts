import AxeBuilder from '@axe-core/playwright';
import { expect, type Locator, type Page } from '@playwright/test';
import {
  type Action,
  applyAction,
  createGame,
  entryOf,
  type GameState,
  type Setup,
  scenarioGame,
  tooEarly,
} from '../src/engine/app';
import { signed } from '../src/store/payers';
import { sessionFrom } from '../src/store/session';
import { CEREMONIES } from '../src/store/settings';
import { levelMark } from '../src/ui/kit/controls/levels';
import { capital } from '../src/ui/kit/controls/words';
import { MODULES } from '../src/ui/modes/common/modules';
import { textOf } from '../tests/store/saves/games';
import { tapsFor } from './taps';

/** Gives the page these settings from its first load. Unless they say otherwise it asks everything, as `play` expects. */
export async function useSettings(page: Page, settings: object = { speed: 'instant', muted: true, forecast: false }) {
  await page.addInitScript(
    (state) => {
      localStorage['rumors-and-rails-settings'] ??= JSON.stringify({ state, version: 0 });
    },
    { asks: CEREMONIES, tutorial: false, ...settings },
  );
}

/** Playwright's `check`, by finger: its mouse would go on hovering over the table. */
async function tick(box: Locator, checked = true) {
  await box.tap();
  await expect(box).toBeChecked({ checked });
}

/** Fills in the setup screen, which must be open, and starts the game. Returns the same game as the engine sets it up. */
export async function setUp(page: Page, setup: Setup, names: string[] = []): Promise<GameState> {
  const { level, modules, length = 'standard', players = 1, heroes = [], houseRules = [], seed = 0 } = setup;
  const pick = (group: string, name: RegExp) =>
    tick(page.getByRole('group', { name: group }).getByRole('radio', { name }));
  await page.getByRole('button', { name: /^More options/ }).tap();
  if (level !== 2) await pick('Level', new RegExp(`^${levelMark(level)} `));
  if (length !== 'standard') await pick('Length', new RegExp(capital(length)));
  if (players > 1) await pick('Players', new RegExp(`${players}`));
  for (const { id, title, usual } of MODULES) {
    const [wanted, isOn] = [modules.includes(id), Boolean(usual) && !tooEarly(id, level)];
    if (wanted !== isOn) await tick(page.getByRole('checkbox', { name: new RegExp(`^${title}`) }), wanted);
  }
  for (const id of houseRules) await tick(page.getByRole('checkbox', { name: entryOf('house', id)?.title }));
  for (const id of heroes) await page.getByRole('button', { name: new RegExp(`^${entryOf('unit', id)?.title}`) }).tap();
  for (const [seat, name] of names.entries()) await page.getByLabel(`Name of player ${seat + 1}`).fill(name);
  await page.getByLabel('Seed').fill(`${seed}`);
  await page.getByRole('button', { name: 'Start game' }).tap();
  await expect(page.locator('main.table')).toBeVisible();
  return createGame({ level, modules, length, players, heroes, houseRules, seed });
}

/** From the title screen to the table, with events played at once. */
export async function startGame(page: Page, setup: Setup, names: string[] = [], address = './'): Promise<GameState> {
  await useSettings(page);
  await page.goto(address);
  await page.getByRole('link', { name: 'New game' }).tap();
  return setUp(page, setup, names);
}

/** Where to tap an element, once it is ready for a tap: its middle, or beside the last tap so as to be no double tap. */
export function middleOf(page: Page, selector: string) {
  return page.evaluate(async (wanted) => {
    for (let tries = 0; tries < 500; tries++) {
      const element = document.querySelector(`${wanted}:not(:disabled)`);
      // After a load the board shows before the table takes taps.
      if (element && !document.querySelector('[data-behind], .table[inert]')) {
        await Promise.allSettled(element.getAnimations().map(({ finished }) => finished));
        if (!element.closest('.stage')) element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
        const box = element.getBoundingClientRect();
        const shield = document.querySelector('.tap-shield')?.getBoundingClientRect();
        const again = document.querySelector('.tap-shield[data-open]') && element.closest('[data-repeats]');
        // Patients fill the middle of the Hospital, so it is tapped where the building shows.
        if (element.matches('[data-place="hospital"]')) {
          const shares = [0.5, 0.2, 0.8, 0.05, 0.95];
          const spot = shares
            .flatMap((down) => shares.map((along) => ({ x: box.x + box.width * along, y: box.y + box.height * down })))
            .find(({ x, y }) => document.elementFromPoint(x, y)?.closest('button') === element);
          if (spot) return spot;
        }
        // Town Center is tapped on its name, above its pieces.
        const y = box.y + box.height * (element.matches('[data-place="center"]') ? 0.05 : 0.5);
        const x = (element.closest('.stage') ? [0.5] : [0.5, 0.12, 0.88])
          .map((share) => box.x + box.width * share)
          .find(
            (x) =>
              !shield ||
              again ||
              Math.hypot(x - shield.x - shield.width / 2, y - shield.y - shield.height / 2) > shield.width / 2 + 2,
          );
        if (x !== undefined) return { x, y };
      }
      await new Promise((later) => setTimeout(later, 20));
    }
    throw new Error(`Nothing to tap at ${wanted}. The dock says: ${document.querySelector('.dock')?.textContent}`);
  }, selector);
}

/** Makes a way to tap also take the two taps that a piece on a crowded place needs. */
export const withFans =
  (tap: (page: Page, selector: string) => Promise<void>) => async (page: Page, selector: string) => {
    await tap(page, selector);
    if (!selector.startsWith('[data-piece')) return;
    // The touch is sent before the page has its click.
    const fanned = await page.evaluate(async (piece) => {
      if (!document.querySelector(`${piece}[data-crowd]`)) return false;
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      return document.querySelector('.board-fan') !== null;
    }, selector);
    if (!fanned) return;
    await page.locator('.tap-shield').waitFor({ state: 'detached' });
    await tap(page, selector);
  };

/** A real touch on the middle of an element, so whatever covers it gets the touch instead. */
export const touch = withFans(async (page, selector) => {
  const { x, y } = await middleOf(page, selector);
  await page.touchscreen.tap(x, y);
});

/**
 * Takes engine actions through the screen alone. `state` is the game that the table shows, and the result is the game
 * after the actions.
 */
export async function play(page: Page, state: GameState, actions: Action[], press = touch): Promise<GameState> {
  let played = Number(await page.locator('main.table').getAttribute('data-played'));
  let now = state;
  for (const action of actions) {
    const result = applyAction(now, signed(action, { state: now, actor: 0 }));
    if (!result.ok) throw new Error(`${JSON.stringify(action)} is refused: ${result.refusal.message}`);
    for (const selector of tapsFor(now, action)) await press(page, selector);
    played += 1;
    const done = `.table[data-played="${played}"][data-playing="false"]`;
    // Not `expect`, which describes the whole page on every poll, at more cost than the game itself.
    await page
      .waitForFunction((wanted) => document.querySelector(wanted) !== null, done, { polling: 20, timeout: 60_000 })
      .catch((cause) => Promise.reject(new Error(`The table did not take ${JSON.stringify(action)}.`, { cause })));
    now = result.state;
  }
  return now;
}

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(
    violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
    ),
  ).toEqual([]);
}

/** Opens a position as a saved game. */
export async function openPosition(page: Page, scenario, settings?: object) {
  const buffer = Buffer.from(textOf(sessionFrom(scenarioGame(scenario))));
  await useSettings(page, settings);
  await page.goto('./#/saves');
  await page.getByLabel('Import').setInputFiles({ name: 'position.json', mimeType: 'application/json', buffer });
  await page.getByRole('button', { name: /Continue|Open/ }).click();
  // The board shows before the table takes taps.
  await page.locator('main.table').waitFor();
}
