import { expect, test } from 'vitest';
import { advise, mindOf } from '../../src/advisor';
import { searchPlans, sequels, startFrom, stepKey, stepsOf } from '../../src/advisor/plan';
import { Lane } from '../../src/advisor/sketch/lane';
import { sketchOf } from '../../src/advisor/sketch/sketch';
import { offerSteps } from '../../src/advisor/sketch/steps';
import { project } from '../../src/advisor/value/track/projection';
import { directPath } from '../../src/engine/app';
import { civilians, zed } from '../engine/script';
import { BOTH, midGame, playedGame } from './positions';

const { judge } = mindOf();
const ZEDS = {
  a: zed('forest-5', 6, 3),
  b: zed('mountain-6', 5, 3),
  c: zed('highway-5', 7, 4),
  d: zed('suburbs-6', 5, 2),
};
const sketch = (units, more, level) =>
  sketchOf(directPath(midGame({ actions: 2, ammo: 4, supplies: 6, units: { ...ZEDS, ...units }, ...more }, level)));

test.each(['mr-johnson', 'sheriff-hunt', 'deputy-schmidt'])('%s hurt in town is worth most of a whole one', (id) => {
  const others = { 'miguel-santana': { at: 'center' }, e: civilians('center', 3, 1) };
  const gain = (hero) => judge.worth(sketch({ ...others, [id]: hero })) - judge.worth(sketch(others));
  const [whole, hurt] = [gain({ at: 'center' }), gain({ at: 'center', hits: 1 })];
  expect(hurt).toBeLessThan(whole);
  expect(hurt).toBeGreaterThan(0.6 * whole);
  expect(gain({ at: 'hospital', hits: 1, coma: true })).toBeGreaterThan(0.3 * whole);
});

test('even the narrowest search takes a step that looks poor alone, for what the same unit does next', () => {
  const { states } = playedGame({ level: 2, length: 'short', modules: BOTH, seed: 11 });
  const starts = states.filter(({ world, decision }) => !decision && !world.ending && world.phase === 'action');
  const pairs = starts.flatMap((state) => {
    const start = sketchOf(directPath(state));
    const [best] = sequels(judge, startFrom(judge, start)).sort((a, b) => b.promise - a.promise);
    const [first, second] = stepsOf(searchPlans(judge, start, { width: 1 })[0]);
    return second && stepKey(first) !== stepKey(best.step) ? [[first.actions[0], second.actions[0]]] : [];
  });
  const walks = pairs.filter(([first]) => first.type === 'move');
  expect(walks.length).toBeGreaterThan(1);
  for (const [first, second] of walks) expect(second.unit).toBe(first.unit);
});

test('what follows a power is planned again, since a second power may be best', () => {
  const units = { ...ZEDS, 'colonel-kingman': { at: 'forest-3' }, e: civilians('center', 4, 2) };
  const { actions, firm } = advise(midGame({ actions: 3, ammo: 4, supplies: 12, units }));
  expect(actions[0].type).toBe('use-ability');
  expect([actions.length > 1, firm]).toEqual([true, 1]);
});

test('losing Refugees is a loss, though they only eat', () => {
  const worth = (at) => judge.worth(sketch({ e: civilians('center', 4, 2), r: { is: 'refugees', at } }));
  expect(worth('cemetery')).toBeLessThan(Math.min(worth('forest-1'), worth('camp')));
});

test('in a sketch, Horatio acts on Chaos and restores no order', () => {
  const on = (id) => sketch({ [id]: { at: 'forest-3' } }, { markers: { 'forest-3': ['chaos'] } }, 4);
  const acts = (id) => {
    const types = [];
    offerSteps(on(id), ({ actions }) => types.push(actions[0].type));
    return types.includes('move');
  };
  expect([acts('horatio'), new Lane(on('horatio'), 0).restoring]).toEqual([true, 0]);
  expect([acts('otto-hauser'), new Lane(on('otto-hauser'), 0).restoring]).toEqual([false, 1 << 3]);
});

test('a remembered projection is not taken for that of a track which differs within the Zeds’ reach', () => {
  const tolls = (units, more) => project(new Lane(sketch(units, more), 0), true).tolls.join();
  const guard = { e: civilians('forest-3', 3, 1) };
  const tracks = [
    tolls({}),
    tolls(guard),
    tolls({ e: civilians('forest-1', 3, 1) }),
    tolls({ e: civilians('forest-3', 3, 1, { hits: 2 }) }),
    tolls(guard, { markers: { 'forest-3': ['barricade'] } }),
    tolls(guard, { markers: { 'forest-4': ['chaos'] } }),
    tolls({ ...guard, 'wh-cargo': { at: 'forest-3' } }),
  ];
  expect(new Set(tracks).size).toBe(tracks.length);
  expect(tolls({ ...guard, f: civilians('forest-0', 4, 2) })).toBe(tracks[1]);
});
