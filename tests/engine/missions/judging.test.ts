import { expect, test } from 'vitest';
import { viewOf } from '../../../src/engine/app';
import { sayWhen } from '../../../src/engine/assist/goal-words';
import { civilians, zed } from '../script';
import { after, END, gameWith, goalsOf, toTheEnd } from './kit';

const DAWN = { is: 'dawn' };
const AMMO = { is: 'stock', of: 'ammo', least: 3 };
const KILL = { is: 'destroy', units: ['z'] };
const FED = { is: 'avoid', mishap: 'hunger' };
const SHOOT = { type: 'shoot', unit: 'c', target: 'z' };
const duel = {
  ammo: 5,
  dice: Array(30).fill(6),
  units: { c: civilians('forest-2'), z: zed('forest-3', 2, 1, { hits: 5 }) },
};
const statuses = (state) => goalsOf(state).map(({ status }) => status);

test.each([
  [{ goals: [AMMO, KILL, DAWN], sideGoals: [FED, AMMO] }, 'at dawn, at any time, all night, all night, at dawn'],
  [{ goals: [KILL], sideGoals: [AMMO, { ...AMMO, always: true }] }, 'at any time, at the end, all night'],
  [{ goals: [AMMO, FED], round: 3 }, 'in round 3, all the way to round 3'],
  [{ goals: [AMMO], round: 2, during: true }, 'at any time up to round 2'],
  [{ goals: [AMMO], round: 99 }, 'at dawn'],
])('%j is judged %s', (mission, words) => {
  expect(goalsOf(gameWith(mission, duel)).map(({ terms }) => sayWhen(terms))).toEqual(words.split(', '));
});

test('a town that held has held, whatever else was missed', () => {
  const end = toTheEnd(gameWith({ goals: [AMMO, DAWN] }, { ammo: 0 }));
  expect(end.world.ending.outcome).toBe('lost');
  expect(statuses(end)).toEqual(['failed', 'met']);
});

test('a game that is lost early judges only what is decided', () => {
  const hungry = { ammo: 5, units: { c: civilians('center') }, events: [{ eat: 1 }] };
  expect(statuses(toTheEnd(gameWith({ goals: [FED, DAWN, AMMO] }, hungry)))).toEqual(['failed', 'open', 'open']);
  const overrun = { ammo: 5, units: { z: zed('forest-0') }, events: [{ zeds: ['forest'] }] };
  expect(statuses(toTheEnd(gameWith({ goals: [FED, DAWN, AMMO] }, overrun)))).toEqual(['open', 'failed', 'open']);
});

test.each([{}, { during: true }])('dawn as a side goal is not met by a win in round 1: %j', (more) => {
  const start = gameWith({ goals: [KILL], sideGoals: [DAWN, AMMO], ...more }, duel);
  expect(statuses(start)).toEqual(['open', 'open', 'open']);
  expect(statuses(after(start, SHOOT))).toEqual(['met', 'failed', 'met']);
});

test.each([[1], [1, 'finale']])('dawn as a side goal is met at dawn: %j', (...deck) => {
  const position = { ammo: 9, deck, units: { c: civilians('center') } };
  expect(statuses(toTheEnd(gameWith({ goals: [AMMO], sideGoals: [DAWN] }, position)))).toEqual(['met', 'met']);
});

test('goals that must hold together are not met one by one', () => {
  expect(statuses(gameWith({ goals: [AMMO, KILL], round: 1, during: true }, duel))).toEqual(['open', 'open']);
});

test('a limit is a gauge, and only a target shows progress', () => {
  const goals = [AMMO, { is: 'stock', of: 'infection', most: 3 }, { ...AMMO, always: true }];
  const standings = goalsOf(gameWith({ goals }, { ammo: 4, infection: 10 }));
  expect(standings.map((goal) => goal.progress ?? goal.gauge)).toEqual([[4, 3], 10, 4]);
  expect(standings.map((goal) => !!goal.isFloor)).toEqual([false, false, true]);
});

test.each([
  [{}, [1, 1], [3, 2, 1]],
  [{}, [1, 1, 'finale'], [3, 2, 1]],
  [{ round: 3 }, [1, 1, 1], [2, 1]],
  [{ round: 3, during: true }, [1, 1, 1], [3, 2, 1]],
])('the rounds left are the Action Phases to come: %j, %j', (more, deck, counts) => {
  const seen = [];
  let state = gameWith({ goals: [{ ...AMMO, least: 20 }], ...more }, { deck });
  for (; !state.world.ending; state = after(state, END)) {
    if (state.world.phase === 'action') seen.push(viewOf(state).timeLeft);
  }
  expect(seen).toEqual(counts.map((rounds) => ({ rounds, atMost: false })));
});

test('a face-down card that may skip the Actions makes it an upper bound', () => {
  expect(viewOf(gameWith({ goals: [DAWN] }, { deck: [1, 'special'] })).timeLeft).toEqual({ rounds: 3, atMost: true });
});
