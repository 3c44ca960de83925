import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { actionKey, ENTRIES, legalActions, runScenario, viewOf } from '../../src/engine/app';
import { LESSONS } from '../../src/learn/lessons/all-lessons';
import { COURSES } from '../../src/learn/lessons/lesson';
import { wrongTry } from '../../src/learn/lessons/wrong-try';
import { verdictOn } from './goals';

const EXPANSION_RULES = readFileSync('tests/learn/expansion-rule-ids.txt', 'utf8').trim().split(/\s+/);
const STEPS = LESSONS.flatMap(({ steps }) => steps);
const scenesOf = (steps) => [...new Set(steps.map(({ scene }) => scene))];
const runOf = ({ scene }, actions) =>
  runScenario({ ...scene, script: actions.map((action) => ({ do: action, stop: true })) });

test('there are at least 14 lessons, in four courses', () => {
  expect(LESSONS.length).toBeGreaterThanOrEqual(14);
  expect([...new Set(LESSONS.map(({ course }) => course))]).toEqual(COURSES.map(({ id }) => id));
});

test('every rule of the expansion is what some step teaches', () => {
  const taught = STEPS.map(({ coach }) => coach.rule);
  expect(EXPANSION_RULES).toHaveLength(47);
  expect(EXPANSION_RULES.filter((rule) => !taught.includes(rule))).toEqual([]);
});

describe('the player uses each of the 16 rumors', () => {
  const rumors = ENTRIES.filter(({ kind }) => kind === 'rumor').map(({ id }) => id);
  const told = ({ events }) => events.map(({ text }) => text).join('\n');

  test('and there are no more', () => expect(rumors).toHaveLength(16));
  test.each(rumors)('%s', (rumor) => {
    const uses = STEPS.filter(({ coach, action }) => coach.rule === rumor && action).filter((step) => {
      const line = [...step.before, step.action];
      const run = runOf(step, line);
      const events = run.events.slice(runOf(step, step.before).events.length);
      if (events.some((event) => event.rule === rumor && event.type !== 'effect')) return true;
      if (step.action.rumor === rumor) return true;
      // A rumor that only bends another rule is used if the step would end otherwise without it.
      const { position } = step.scene;
      const scene = { ...step.scene, position: { ...position, rumors: { ...position.rumors, [rumor]: 'box' } } };
      const without = runOf({ scene }, line);
      return without.actions.length === line.length && told(without) !== told(run);
    });
    expect(uses).not.toEqual([]);
  });
});

describe.each(LESSONS)('$title', ({ steps, task }) => {
  test('its scenarios pass, with every answer a step of its own', () => {
    for (const scene of scenesOf(steps)) {
      const { failures, actions } = runScenario(scene);
      expect(failures).toEqual([]);
      expect(actions).toEqual(steps.flatMap((step) => (step.scene === scene && step.action) || []));
    }
  });

  test('each step is short, says what to tap, and leaves time to see the result', () => {
    for (const [index, { coach, action, refused, scene }] of steps.entries()) {
      expect(coach.say.length, coach.title).toBeLessThanOrEqual(160);
      expect(Boolean(coach.ask), coach.title).toBe(Boolean(action ?? refused));
      if (steps[index + 1]?.scene !== scene) expect(coach.ask, coach.title).toBeUndefined();
    }
  });

  test('its spotlights fall on the board, and every wrong try has an explanation', () => {
    for (const step of steps) {
      const { state } = runOf(step, step.before);
      const { pieces, spaces } = viewOf(state);
      const onBoard = [...pieces, ...spaces].map(({ id }) => id).concat('hospital', 'camp', 'cemetery');
      expect(onBoard).toEqual(expect.arrayContaining(step.coach.spot ?? []));
      const said = legalActions(state).flatMap((tried) => wrongTry(step, tried, state) ?? []);
      for (const message of said) expect(message).toMatch(/^(?!.*undefined).{20,}$/);
      if (step.action) expect(wrongTry(step, step.action, state)).toBeNull();
      expect(said).toEqual(expect.arrayContaining((step.coach.wrong ?? []).map(({ say }) => say)));
    }
  });

  test('its task is met by the stored solution, and not by passing', () => {
    const { failures, actions } = runScenario(task.scene);
    expect(failures).toEqual([]);
    expect(verdictOn(task, actions)).toBe('met');
    expect(verdictOn(task, [])).toBe('missed');
  });
});

test.each([
  [{ train: 'express-bv', to: 'mountain-1' }, 'That order goes to Express-BV, and this step is about WH-Cargo.'],
  [{ to: 'forest-2' }, 'That move ends at Forest 2, and this one should end at The Farm.'],
  [{ passengers: ['c1'] }, 'The train would leave without Colonel Kingman: passengers are picked before the move.'],
])('a wrong try is told how it differs: %j', (change, message) => {
  const [step] = LESSONS.find(({ id }) => id === 'passengers').steps;
  expect(wrongTry(step, { ...step.action, ...change }, runOf(step, []).state)).toBe(message);
});

test('the only other tries that pass are the same order by another control', () => {
  const passed = STEPS.flatMap((step) => {
    const { state } = runOf(step, step.before);
    const others = legalActions(state).filter((tried) => !step.action || actionKey(tried) !== actionKey(step.action));
    return others.filter((tried) => !wrongTry(step, tried, state));
  });
  expect(passed).toEqual([
    { type: 'use-rumor', rumor: 'giant-hardware-store' },
    { type: 'shoot', unit: 'c2', target: 'z1', combine: true },
  ]);
}, 30_000);
