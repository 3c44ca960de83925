import { expect, test } from 'vitest';
import { advise, hint } from '../../src/advisor';
import { sketchOf } from '../../src/advisor/sketch/sketch';
import { offerSteps } from '../../src/advisor/sketch/steps';
import { FEATURES, Reading } from '../../src/advisor/value/features';
import { readSketch } from '../../src/advisor/value/judge';
import { checkAction, createGame, directPath } from '../../src/engine/app';
import { zed } from '../engine/script';
import { after, position } from './positions';

const units = { 'sheriff-hunt': { at: 'forest-1', hits: 1 }, z: zed('forest-5', 5, 3) };

test.each([
  [0, ['chaosSoon', 'lastChaos', 'infectionLater', 'hunger']],
  [1, ['chaosSoon', 'lastChaos']],
])('at level %i the advisor offers only legal steps and has no fear of %j', (level, fears) => {
  const read = (state) => {
    const reading = new Reading();
    readSketch(sketchOf(directPath(state)), reading);
    return [...reading.indexes.slice(0, reading.length)].map((index) => FEATURES[index]);
  };
  const laidOut = { actions: 1, supplies: 0, deck: [1, 1], units };
  expect(read(position(laidOut, { modules: [] }))).toEqual(expect.arrayContaining(fears));
  expect(read(position(laidOut, { level, modules: [] })).filter((name) => fears.includes(name))).toEqual([]);

  const state = position({ ...laidOut, supplies: level && 5 }, { level, modules: [] });
  const refusals = [];
  offerSteps(sketchOf(directPath(state)), ({ actions: [action] }) => refusals.push(checkAction(state, action)));
  expect(new Set(refusals)).toEqual(new Set([null]));
});

test('a question during setup gets a Hint', () => {
  const heroes = ['big-wheels-carter', 'general-lee', 'may-hauser', 'sheriff-hunt'];
  const state = createGame({ level: 3, modules: ['rumors', 'expansion-1'], heroes, seed: 1 });
  expect(state.world.round).toBe(0);
  expect(state.decision.options).toContain(hint(state).actions[0].option);
});

test('free moves are used with no Action left, and come to an end', () => {
  const { world } = position(
    { actions: 0, deck: [1, 1], units: { 'sheriff-hunt': { at: 'center' }, z: zed('forest-1', 3, 2) } },
    { modules: ['expansion-2'] },
  );
  let state = { world: { ...world, event: 'get-moving', playerActions: [false] } };
  const moves = [];
  for (let [next] = advise(state).actions; next.type !== 'end-phase'; [next] = advise(state).actions) {
    expect(moves.push(next)).toBeLessThan(6);
    state = after(state, next);
  }
  expect(moves).toContainEqual(expect.objectContaining({ type: 'move', unit: 'sheriff-hunt' }));
});
