import { deepStrictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import { hint } from '../../src/advisor';
import { dailyGame, nightOn, seedOn } from '../../src/campaign/daily/daily';
import { nightGame, readNight } from '../../src/campaign/nights/night';
import { tonightsGame } from '../../src/campaign/week/tonight';
import { createGame, type GameState, scenarioGame, viewOf } from '../../src/engine/app';
import { readSentGame, sentAddress } from '../../src/store/links/sent-game';
import { linkOf } from '../../src/store/saves/link';
import { idleActions } from '../../tests/campaign/idle';
import { golden } from '../../tests/golden/golden';
import { moments } from '../../tests/store/saves/games';
import { LESSONS, tapsToRefusal } from '../lessons';
import type { Player } from './player';

const json = (path: string) => JSON.parse(readFileSync(path, 'utf8'));

async function startShared({ driver, pressOn }: Player, address: string, start: GameState) {
  await driver.get(`${address}#/shared/${linkOf(start.world.setup)}`);
  await pressOn('Start game');
}

/** In this order, in one browser. */
export const JOURNEYS: Record<string, (player: Player, address: string) => Promise<unknown>> = {
  async 'the title leads to a table'({ pressOn, shown }) {
    await pressOn('New game');
    await pressOn('Start game');
    await shown('main.table');
  },
  async 'the menu stays in reach in full screen'({ driver, press, saying, shown }) {
    await press('[aria-label="Menu"]');
    await shown('.menu');
    const full = await saying('Full screen', 'label');
    await full.click();
    await driver.wait(() => full.findElement({ css: 'input' }).isSelected(), 30_000);
    await shown(':fullscreen');
    // By the pointer, which meets whatever lies on top.
    await press('.menu .close');
    await shown('body:not(:has(.menu))');
    await driver.executeScript('return document.exitFullscreen()');
  },
  async 'the Hint says what it says in Node'(player, address) {
    const start = createGame(golden('tour').setup);
    await startShared(player, address, start);
    await player.pressOn('Hint');
    await player.saying(hint(start).sentence, 'section');
  },
  async 'a whole game with trains and rumors, with a reload halfway'(player, address) {
    const { setup, actions, end } = golden('tour');
    const start = createGame(setup);
    await startShared(player, address, start);
    const halfway = await player.play(start, actions.slice(0, 40));
    await player.driver.navigate().refresh();
    await player.shown('main.table[data-played="40"]');
    await player.play(halfway, actions.slice(40));
    await player.saying(viewOf(end).ending.cause, 'dialog');
  },
  async 'the saved games are listed, and one goes on'({ driver, shown, pressOn }, address) {
    await driver.get(`${address}#/saves`);
    await shown('.games[aria-busy="false"] > li:nth-child(3)');
    await pressOn('Continue');
    await shown('main.table');
  },
  async 'the first Night is won'({ driver, pressOn, play, saying }, address) {
    const file = '01-milk-run.json';
    const night = readNight(file, json(`src/campaign/nights/${file}`));
    const { seed, actions } = json(`tests/campaign/three-stars/${night.id}.json`);
    await driver.get(`${address}#/nights/seed=${seed}&night=${night.id}`);
    await pressOn('Play');
    await play(nightGame(night, { seed }), actions);
    await saying('Victory', 'dialog');
  },
  async 'a Week goes from its draft through a reload and a Night to Tuesday'(player, address) {
    const { driver, press, pressOn, play, saying, shown } = player;
    await driver.get(`${address}#/week/seed=3&players=1&tier=0`);
    await pressOn('Start a Week');
    await shown('[type="checkbox"]');
    for (const hero of (await driver.findElements({ css: '[type="checkbox"]' })).slice(0, 3)) await hero.sendKeys(' ');
    await pressOn('Begin Monday');
    await press('label:has([type="radio"])');
    await pressOn('Build a Barricade');
    await press('[data-place="forest-0"]');
    await driver.navigate().refresh();
    await saying('Barricade at Mall District', 'li');
    await pressOn('Nightfall');
    await shown('main.table');
    const { state } = JSON.parse(await driver.executeScript("return localStorage['rumors-and-rails-weeks']"));
    const dusk = tonightsGame(state.weeks[0].week);
    await play(dusk, idleActions(dusk));
    await pressOn('Dawn report');
    await pressOn('On to Tuesday');
    await saying('Tuesday', 'h1');
  },
  async 'a daily Night is lost, and set beside the advisor’s try'({ driver, pressOn, play, saying }, address) {
    const day = new Date().toISOString().slice(0, 10);
    const start = dailyGame(nightOn(json('src/campaign/daily/year.json'), day), seedOn(day));
    await driver.get(`${address}#/daily/${day}`);
    await pressOn('Your first try counts');
    await play(start, idleActions(start));
    await saying('This was your first try', 'dialog');
    await driver.wait(
      async () => (await driver.findElement({ css: '.first-try' }).getText()).match(/score/g)?.[1],
      120_000,
    );
  },
  async 'a sent game opens, and its link is made again'({ driver, press, pressOn, shown }, address) {
    const session = moments({ level: 2 }, 1, 6).at(-1);
    await driver.get(`${address}#/${(await sentAddress({ name: '', session })).address}`);
    await pressOn('Open game');
    await shown('main.table[data-played="6"][data-playing="false"]');
    await press('[aria-label="Menu"]');
    await pressOn('Share');
    const link = await (await shown('input[value*="#/sent/"]')).getAttribute('value');
    const back = await readSentGame(link.split('#/sent/')[1]);
    deepStrictEqual(back.session.state, session.state);
  },
  async 'a drill is answered, and explained'({ driver, press, pressOn, saying }, address) {
    await driver.get(`${address}#/drills/red-telephone`);
    await press('[data-piece="zed-2"]');
    await pressOn('Answer');
    await saying('Wrong', 'section');
  },
  async 'a lesson is followed to its task'({ driver, press, play, saying, shown }, address) {
    const [{ id, steps }] = LESSONS;
    await driver.get(`${address}#/lessons/${id}`);
    let state: GameState;
    for (const [index, step] of steps.entries()) {
      if (step.scene !== steps[index - 1]?.scene) state = scenarioGame(step.scene);
      await saying(step.coach.title, 'h2');
      if (step.action) state = await play(state, [step.action]);
      else if (!step.refused) await press('[data-coach="next"]');
      else for (const selector of tapsToRefusal(state, step.refused)) await press(selector);
    }
    await shown('main.table');
    await saying('On your own', 'h2');
  },
  async 'a question finds its rule'({ driver, shown, pressOn, saying }, address) {
    await driver.get(`${address}#/rules`);
    await (await shown('[type="search"]')).sendKeys('Can a train go through Chaos?');
    await pressOn('Trains and Chaos');
    await saying('Our ruling:', 'article');
  },
};
