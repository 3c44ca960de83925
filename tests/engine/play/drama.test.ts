import { expect, test } from 'vitest';
import { gameOn } from '../../../src/engine/api/rule-set';
import {
  applyAction,
  combatTable,
  createGame,
  previewAction,
  scenarioGame,
  tableOf,
  viewOf,
} from '../../../src/engine/app';
import { epilogueOf } from '../../../src/engine/rules/round/epilogue';
import { GOLDEN_NAMES, golden, recorded } from '../../golden/golden';

const KINDS = ['bridge', 'death', 'devoured', 'outbreak', 'saving-roll', 'super-zed', 'village', 'wreck'];
const setup = { level: 2, modules: ['trains', 'rumors'] };
const table = (position) => scenarioGame({ format: 1, title: 'Test', setup, position });

test('the golden games hold every kind of drama, and only Heroes are mourned', () => {
  const kinds = new Set();
  for (const name of GOLDEN_NAMES) {
    if (kinds.size === KINDS.length) break;
    const { setup, actions } = recorded(name);
    let state = createGame(setup);
    for (const action of actions) {
      const outcome = applyAction(state, action);
      state = outcome.state;
      for (const { drama, mentions } of outcome.events.filter(({ drama }) => drama)) {
        kinds.add(drama.kind);
        if (drama.kind === 'death' || drama.kind === 'saving-roll') expect(mentions[0].hero).toBe(true);
      }
    }
  }
  expect([...kinds].sort()).toEqual(KINDS);
});

test("the Battlesuit's Hits show in every column", () => {
  const units = { 'sheriff-hunt': { at: 'forest-1' }, z: { is: 'zed', at: 'forest-2', strength: [7, 4] } };
  const state = table({ actions: 1, units, rumors: { 'darpa-battlesuit': 'held:sheriff-hunt' } });
  const [combat] = previewAction(state, { type: 'move', unit: 'sheriff-hunt', to: 'forest-2' }).combats;
  expect(combatTable(combat).rows.map(({ cells }) => cells)).toEqual(
    tableOf('hand-to-hand').map((row) => row.map((cell) => ({ ...cell, dealt: cell.dealt + 2 }))),
  );
});

test('the bands of the epilogue', () => {
  const { world } = table({});
  const bands = (score, chaos = 0) =>
    epilogueOf(gameOn({ ...world, markers: { 'forest-1': Array(chaos).fill('chaos') } }), score);
  expect([0, 1, 5, 6, 12, 13, 20, 21].map((score) => bands(score).score)).toEqual([1, 2, 2, 3, 3, 4, 4, 5]);
  expect([6, 7, 9, 10].map((chaos) => bands(0, chaos).chaos)).toEqual([3, 2, 2, 1]);
  const saved = (count) => {
    const units = Object.fromEntries(
      [1, 2, 3].slice(0, count).map((at) => [`r${at}`, { is: 'refugees', at: `forest-${at}` }]),
    );
    return epilogueOf(gameOn(table({ units }).world), 0).refugees;
  };
  expect([0, 1, 2, 3].map(saved)).toEqual([1, 2, 2, 3]);
  expect(viewOf(golden('victory').end).ending.epilogue.score).toBeGreaterThan(1);
});
