import { expect, type Page, test } from '@playwright/test';
import { createGame } from '../src/engine/app';
import { play, startGame, touch } from './driver';
import { randomPlay } from './random-play';
import { translatePage } from './translator';

const setup = { level: 2, modules: ['trains', 'rumors'], players: 2, seed: 5 };
const actions = [...randomPlay(createGame(setup), 3)].slice(0, 14).map(({ action }) => action);

/** Like Chrome's own, the translator gets a script world to itself. */
async function turnOnTranslate(page: Page) {
  const cdp = await page.context().newCDPSession(page);
  const { frameTree } = await cdp.send('Page.getFrameTree');
  const world = await cdp.send('Page.createIsolatedWorld', { frameId: frameTree.frame.id });
  await cdp.send('Runtime.evaluate', { contextId: world.executionContextId, expression: `(${translatePage})()` });
}

const wordsOn = (page: Page) => page.evaluate(() => document.getElementById('root').textContent);

test('with Translate on, a game and the screens around it say all that they say without', { tag: '@long' }, async ({
  page,
  browser,
}) => {
  const plain = await browser.newPage();
  const both = <Result>(step: (on: Page) => Promise<Result>) => Promise.all([page, plain].map(step));
  const expectSameWords = () =>
    expect(async () => {
      const [translated, english] = await both(wordsOn);
      expect(translated.toUpperCase()).toBe(english.toUpperCase());
      expect(translated).not.toBe(english);
    }).toPass({ intervals: [30, 100], timeout: 20_000 });

  let [state] = await both((on) => startGame(on, setup, ['Rose', 'Hunter']));
  await turnOnTranslate(page);
  for (const action of actions) {
    [state] = await both((on) => play(on, state, [action], touch));
    await expectSameWords();
  }
  await expect(page.locator('.round h1')).toHaveText(/^ROUND [2-9]/);
  await expect(page.locator('.purses bdi')).toHaveText(['Rose', 'Hunter']);

  for (const screen of ['rules', 'sandbox', 'lessons', 'new']) {
    await both((on) => on.evaluate((hash) => location.assign(hash), `#/${screen}`));
    await expectSameWords();
  }
  await both((on) => on.locator('input[type="radio"]').nth(1).tap());
  await expectSameWords();
  await plain.close();
});
