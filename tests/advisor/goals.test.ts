import { expect, test } from 'vitest';
import { advise, mindOf } from '../../src/advisor';
import { playedSteps } from '../../src/advisor/extras';
import { soberJudge } from '../../src/advisor/mind';
import { extend, startFrom } from '../../src/advisor/plan';
import { sketchOf } from '../../src/advisor/sketch/sketch';
import { chanceFrom } from '../../src/advisor/value/network';
import { Survey } from '../../src/advisor/value/survey';
import { directPath, scenarioGame } from '../../src/engine/app';
import { zed } from '../engine/script';
import { after, BOTH } from './positions';

const TRAINS = { 'wh-cargo': { at: 'center' }, 'express-bv': { at: 'center' } };

/** The same position under any goal, with the advice followed to the end of the phase. */
function pursued(goal) {
  let state = scenarioGame({
    setup: { level: 2, modules: BOTH, seed: 1 },
    mission: { goals: [goal] },
    position: {
      actions: 1,
      supplies: 4,
      ammo: 3,
      infection: 5,
      deck: [1, 1],
      markers: { 'highway-5': ['chaos'] },
      units: {
        ...TRAINS,
        'mr-johnson': { at: 'mountain-5' },
        prey: zed('mountain-6', 4, 2),
        r: { is: 'refugees', at: 'suburbs-0' },
      },
    },
  });
  const actions = [];
  for (let [next] = advise(state).actions; next.type !== 'end-phase'; [next] = advise(state).actions) {
    actions.push(next);
    state = after(state, next);
    if (state.world.ending) break;
  }
  return actions;
}

test.each([
  [
    { is: 'stock', of: 'supplies', least: 9 },
    { train: 'wh-cargo', to: 'forest-3' },
  ],
  [
    { is: 'stock', of: 'ammo', least: 7 },
    { train: 'express-bv', to: 'mountain-4' },
  ],
  [
    { is: 'stock', of: 'infection', most: 1 },
    { train: 'express-bv', to: 'suburbs-4' },
  ],
  [{ is: 'chaos', most: 0 }, { to: 'highway-5' }],
  [
    { is: 'destroy', units: ['prey'] },
    { type: 'shoot', target: 'prey' },
  ],
  [
    { is: 'refugees', count: 1 },
    { unit: 'r', to: 'center' },
  ],
])('for the goal %j the advisor plays %j', (goal, step) => {
  expect(pursued(goal)).toContainEqual(expect.objectContaining(step));
});

test('a step that the engine plays is judged by its ending, where it has one', () => {
  const state = scenarioGame({
    setup: { level: 3, modules: [], seed: 1 },
    mission: { goals: [{ is: 'research', count: 1 }] },
    position: { actions: 1, deck: [1, 1], units: { 'professor-agee': { at: 'laboratory' } } },
  });
  const table = directPath(state);
  const { judge } = mindOf();
  const [step] = playedSteps(state, table, [{ type: 'research', unit: 'professor-agee' }], 6);
  expect(step.ends.won).toBeGreaterThanOrEqual(0.5);
  const chanceWith = (ends) => chanceFrom(extend(judge, startFrom(judge, sketchOf(table)), { ...step, ends }).worth);
  const goingOn = chanceWith(undefined);
  expect(chanceWith({ won: 0.5, lost: 0 })).toBeCloseTo(0.5 + goingOn / 2);
  expect(chanceWith({ won: 0, lost: 0.5 })).toBeCloseTo(goingOn / 2);
});

test('of two parties beside a train, only one counts on riding it', () => {
  const party = { is: 'refugees', at: 'forest-5' };
  const table = scenarioGame({
    setup: { level: 2, modules: BOTH, seed: 1 },
    position: { units: { 'wh-cargo': { at: 'forest-5', side: 'arrival' }, one: party, other: party } },
  });
  const survey = new Survey(sketchOf(directPath(table)));
  // Board and ride. The other waits for the train to come home, go out and turn.
  expect(survey.townsfolk.map((piece) => survey.wayHome(piece))).toEqual([2, 5]);
});

const advised = (position, mission?, level = 2) =>
  advise(
    scenarioGame({
      setup: { level, modules: [...BOTH, 'expansion-1'], seed: 1 },
      mission,
      position: { deck: [1, 1, 1, 1], ...position },
    }),
  ).actions;

test.each([undefined, { goals: [{ is: 'refugees', count: 1 }] }])(
  'Refugees in a coma are woken and sent on to the Camp, with the mission %j',
  (mission) => {
    const actions = advised({ actions: 1, units: { r: { is: 'refugees', at: 'hospital', coma: true } } }, mission);
    expect(actions.slice(0, 2)).toMatchObject([
      { type: 'heal', unit: 'r' },
      { type: 'discharge', unit: 'r' },
    ]);
  },
);

test('a party of Refugees that the goal could spare is still worth keeping', () => {
  const worthWith = (spare) => {
    const units = {
      near: { is: 'refugees', at: 'forest-3' },
      z: zed('forest-4'),
      spare: { is: 'refugees', at: spare },
    };
    const mission = { goals: [{ is: 'refugees', count: 1 }] };
    const state = scenarioGame({
      setup: { level: 2, modules: BOTH, seed: 1 },
      mission,
      position: { deck: [1, 1], units },
    });
    return soberJudge().worth(sketchOf(directPath(state)));
  };
  expect(worthWith('highway-6')).toBeGreaterThan(worthWith('cemetery') + 0.2);
});

test('a Hero beside General Lee mounts him', () => {
  const units = { 'general-lee': { at: 'center' }, 'sheriff-hunt': { at: 'center' }, z: zed('forest-4') };
  expect(advised({ actions: 1, units })).toContainEqual(expect.objectContaining({ ability: 'saddle' }));
});

test('Carter sets out with his load from two Moves away', () => {
  const position = { actions: 1, supplies: 3, ammo: 2, units: { 'big-wheels-carter': { at: 'forest-start' } } };
  expect(advised(position, undefined, 3)[0]).toMatchObject({ type: 'move', unit: 'big-wheels-carter' });
});
