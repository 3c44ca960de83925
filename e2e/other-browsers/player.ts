import { By, Origin, until, type WebDriver } from 'selenium-webdriver';
import { type Action, applyAction, type GameState } from '../../src/engine/app';
import { signed } from '../../src/store/payers';
import { middleOf } from '../driver';
import { tapsFor } from '../taps';

const PATIENCE = 60_000;

/** What `driver.ts` does through Playwright, for a browser that only WebDriver can drive. */
export function playerOf(driver: WebDriver) {
  const page = { evaluate: (script, given) => driver.executeScript(script, given) };
  const shown = (selector: string) => driver.wait(until.elementLocated(By.css(selector)), PATIENCE, undefined, 20);

  async function press(selector: string) {
    const { x, y } = await middleOf(page, selector);
    await driver
      .actions()
      .move({ x: Math.round(x), y: Math.round(y), origin: Origin.VIEWPORT, duration: 0 })
      .click()
      .perform();
  }

  const saying = (words: string, tag = '*') =>
    driver.wait(until.elementLocated(By.xpath(`//${tag}[contains(normalize-space(), "${words}")]`)), PATIENCE);

  async function pressOn(words: string) {
    const control = await saying(words, '*[self::a or self::button]');
    await driver.executeScript('arguments[0].dataset.wanted = arguments[1]', control, words);
    await press(`[data-wanted="${words}"]`);
  }

  async function play(state: GameState, actions: Action[]): Promise<GameState> {
    let played = Number(await (await shown('main.table')).getAttribute('data-played'));
    let now = state;
    for (const action of actions) {
      for (const selector of tapsFor(now, action)) await press(selector);
      await shown(`.table[data-played="${++played}"][data-playing="false"]`);
      now = applyAction(now, signed(action, { state: now, actor: 0 })).state;
    }
    return now;
  }

  return { driver, shown, saying, press, pressOn, play };
}

export type Player = ReturnType<typeof playerOf>;
