// @vitest-environment jsdom
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { hint } from '../../src/advisor';
import { followGame, setHinting, useAdvice } from '../../src/store/advisor';
import { act, startUnsaved, undo, useGame } from '../../src/store/game';
import { readSettings, useSettings } from '../../src/store/settings';
import { midGame } from '../advisor/positions';
import { zed } from '../engine/script';

/** So many workers will die without a word. */
let doomed = 0;
let asked = [];
vi.stubGlobal(
  'Worker',
  class {
    isDead = doomed-- > 0;
    terminate() {}
  },
);
vi.mock('comlink', () => ({
  wrap: (worker) => ({
    hint(state, intended) {
      asked.push(intended);
      return worker.isDead ? new Promise(() => {}) : Promise.resolve(hint(state, intended));
    },
  }),
}));

async function shown() {
  await vi.waitFor(() => expect(useAdvice.getState().hint?.state).toBe(useGame.getState().session.state), 60_000);
  return useAdvice.getState().hint.hint;
}

let stop: () => void;
beforeEach(() => {
  asked = [];
  useSettings.setState(readSettings({ speed: 'instant', muted: true, forecast: false }));
  const mobs = { a: zed('mountain-1', 9, 4), b: zed('mountain-1', 8, 4), c: zed('highway-2', 7, 4) };
  startUnsaved(midGame({ supplies: 5, rumors: { 'red-telephone': 'hand' }, units: mobs }));
  stop = followGame();
});
afterEach(() => {
  stop();
  vi.useRealTimers();
});

test('a Hint whose workers die says so, and the next one works', async () => {
  await import('../../src/store/advisor-worker');
  vi.useFakeTimers();
  doomed = 3;
  setHinting(true);
  await vi.waitFor(() => expect(asked).toHaveLength(1));
  await vi.advanceTimersByTimeAsync(60_000);
  expect(useAdvice.getState()).toMatchObject({ failed: true, hint: null });

  setHinting(true);
  await vi.waitFor(() => expect(asked).toHaveLength(3));
  await vi.advanceTimersByTimeAsync(15_000);
  expect(useAdvice.getState()).toMatchObject({ failed: false, hint: { hint: { sentence: expect.any(String) } } });
});

test('a plan is kept while it is followed, even with the Hint closed, and dropped when it is left', async () => {
  setHinting(true);
  const { actions, claims, sentence } = await shown();
  const [order, target, ...rest] = actions;
  expect(target).toEqual({ type: 'choose', option: 'mountain-1' });
  expect(sentence).toMatch(/^Play The Red Telephone on /);

  setHinting(false);
  act(order);
  setHinting(true);
  expect(await shown()).toMatchObject({ actions: [target, ...rest], claims });

  act({ type: 'choose', option: 'highway-2' });
  await shown();
  undo();
  await shown();
  expect(asked).toEqual([[], [target, ...rest], [], []]);
});
