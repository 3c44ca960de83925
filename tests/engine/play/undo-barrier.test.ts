import { expect, test } from 'vitest';
import { randomPlay } from '../../../e2e/random-play';
import { startOf } from '../../../src/cli/soak/starts';
import { viewGame } from '../../../src/engine/api/view/view';
import { applyAction, dealtAfresh, directPath, disguise, scenarioGame, viewOf } from '../../../src/engine/app';

const GAMES = Number(process.env.BARRIER_GAMES ?? 30);

test('an action that can be undone shows the same, whatever lies hidden', () => {
  let compared = 0;
  for (let seed = 0; seed < GAMES; seed++) {
    // Seeds of this form have both modules.
    for (const { before, action, state, events } of randomPlay(startOf(5 - (seed % 3), 4 * seed + 3, true), seed)) {
      if (events.some(({ reveals }) => reveals)) continue;
      const other = directPath(before);
      disguise(other.game, seed + 1, 2);
      other.act(action);
      expect(
        viewGame(other.game, { ...state, decision: other.decision }),
        `seed ${seed}: ${JSON.stringify(action)}`,
      ).toEqual(viewOf(state));
      compared++;
    }
  }
  expect(compared).toBeGreaterThan(500);
});

test('a Heal that wakes Wilson shows his Visions, and cannot be undone', () => {
  const position = { actions: 1, units: { 'wilson-the-hermit': { at: 'hospital', coma: true } } };
  const { state, events } = applyAction(scenarioGame({ setup: { level: 4, modules: [] }, position }), {
    type: 'heal',
    unit: 'wilson-the-hermit',
  });
  expect(viewOf(state).foreseen).toHaveLength(1);
  expect(events.some(({ reveals }) => reveals)).toBe(true);
});

test('a game dealt afresh looks the same, and owes nothing hidden to its original', () => {
  for (const level of [2, 5]) {
    const { state } = [...randomPlay(startOf(level, 3, false), 1)].findLast(
      ({ state }) => !state.decision && !state.world.ending,
    );
    const copy = dealtAfresh(state, 77);
    expect(viewOf(copy)).toEqual(viewOf(state));
    expect(new Set(copy.world.events).size).toBe(state.world.events.length);
    for (const key of ['events', 'stories', 'rng', 'rumors']) expect(copy.world[key]).not.toEqual(state.world[key]);
    expect(dealtAfresh(dealtAfresh(state, 5), 77)).toEqual(copy);
  }
});
