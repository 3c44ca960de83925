// @vitest-environment jsdom
import { beforeEach, expect, test } from 'vitest';
import { NIGHTS } from '../../../src/campaign/nights/all-nights';
import { legalActions, scenarioGame } from '../../../src/engine/app';
import { nightOrigin } from '../../../src/store/modes/night';
import { ownNightGame } from '../../../src/store/modes/own-night';
import { copyOf } from '../../../src/store/sandbox/copy';
import { makeNight, originOf } from '../../../src/store/sandbox/night';
import { sessionFrom } from '../../../src/store/session';
import { modules, moments, textOf } from './games';
import { newBrowser, newTab } from './tabs';

const setup = { level: 2, modules, players: 2, seed: 4 };

async function newTable() {
  const tab = {
    ...(await newTab()),
    ...(await import('../../../src/store/game')),
    ...(await import('../../../src/store/modes/start')),
  };
  tab.useSettings.setState({ speed: 'instant' });
  const session = () => tab.useGame.getState().session;
  function step() {
    const actions = legalActions(session().state);
    expect(tab.act(actions.find(({ type }) => ['choose', 'end-phase'].includes(type)) ?? actions[0])).toBeNull();
  }
  async function playTo(round) {
    while (session().state.world.round < round && !session().state.world.ending) step();
    await tab.written();
  }
  const marks = async () => (await tab.list()).map(({ summary }) => summary.rewound).sort();
  const resume = async () => tab.openSession(await tab.loadLatest(), { saved: true });
  return { ...tab, session, playTo, marks, resume };
}

beforeEach(newBrowser);

test('a game that is played, undone and reloaded is not marked, nor is its seed once it is over', async () => {
  const tab = await newTable();
  tab.startGame(setup);
  await tab.playTo(2);
  tab.undo();
  await tab.written();
  const later = await newTable();
  await later.resume();
  await later.playTo(Infinity);
  later.startGame(setup);
  await later.playTo(2);
  expect(await later.marks()).toEqual([false, false]);
});

test('a second tab’s copy is marked, and so is the game itself once the copy has run ahead', async () => {
  const first = await newTable();
  first.startGame(setup);
  await first.written();
  const second = await newTable();
  await second.resume();
  await first.playTo(2);
  await second.playTo(3);
  expect(await second.marks()).toEqual([false, true]);
  await first.playTo(3);
  expect(await first.marks()).toEqual([true, true]);
});

test('an earlier export is marked beside its game, also one that an older release stored', async () => {
  const game = moments(setup, 4, 30);
  const tab = await newTable();
  await tab.changeText('here', () => textOf(game.at(-1)));
  await tab.importGame(new Blob([textOf(game.at(-1))]));
  expect(await tab.marks()).toEqual([false, false]);
  await tab.importGame(new Blob([textOf(game[1])]));
  expect(await tab.marks()).toEqual([false, false, true]);
});

test('a day’s game that is started again is no first try, even if the first was deleted', async () => {
  const tab = await newTable();
  const start = () => tab.startFrom({ mode: 'daily-game', day: '2031-05-17' }, { seed: 20310517 });
  start();
  await tab.playTo(3);
  await tab.deleteGame((await tab.list())[0]);
  start();
  await tab.playTo(Infinity);
  expect(await tab.loadResults()).toMatchObject([{ day: '2031-05-17', rewound: true }]);
});

test('a tap on a name splits no game, in a tab that is level or behind', async () => {
  const first = await newTable();
  first.startGame(setup);
  await first.written();
  const second = await newTable();
  await second.resume();
  second.handOver(1);
  await second.written();
  await first.playTo(2);
  second.handOver(0);
  await second.written();
  expect(await first.list()).toMatchObject([{ summary: { round: 2, rewound: false } }]);
  expect([first.notice(), second.notice()]).toEqual([undefined, undefined]);
});

test('a replay lights the player who acted', async () => {
  const tab = await newTable();
  const { showMoment, showStep } = await import('../../../src/store/replay');
  const units = { 'sheriff-hunt': { at: 'forest-1' }, 'mr-johnson': { at: 'highway-1' } };
  tab.openSession(sessionFrom(scenarioGame({ setup, position: { actions: 4, units } })), { saved: true });
  for (const player of [1, 0])
    tab.act({ ...legalActions(tab.session().state).find(({ type }) => type === 'move'), player });
  tab.handOver(1);
  const game = tab.session();
  showMoment(game, 1);
  expect(tab.session().actor).toBe(1);
  showStep(game, tab.session());
  expect(tab.session()).toMatchObject({ actor: 0, actions: game.actions });
});

test('the sandbox gets none of a running Night’s secrets from its replay', async () => {
  const tab = await newTable();
  const { showMoment } = await import('../../../src/store/replay');
  const sandbox = await import('../../../src/store/sandbox/copy');
  tab.startFrom(nightOrigin(NIGHTS[2]), { seed: 1 });
  const { world } = tab.session().state;
  showMoment(tab.session(), 0);
  const { position } = sandbox.copyOf(tab.session(), false).draft;
  expect(position.stories).not.toEqual(world.stories);
});

test('a Night made from a copied game deals new Story cards, and rumors from its pool', () => {
  const rumors = { 'mystic-amulet': 'hidden:forest-1' };
  const { draft } = copyOf(sessionFrom(scenarioGame({ setup, position: { rumors } })), true);
  makeNight(draft);
  draft.position.rumorPool = ['tall-mart', 'code-black'];
  const tries = [1, 2, 3, 4, 5, 6].map((seed) => ownNightGame(originOf(draft), seed).world);
  expect(new Set(tries.map(({ stories }) => stories.join())).size).toBe(6);
  expect(new Set(tries.flatMap((world) => Object.keys(world.rumors.out)))).toEqual(new Set(draft.position.rumorPool));
});
