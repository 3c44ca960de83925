import { expect, test } from 'vitest';
import { actionKey, chanceOf, directPath, randomAction } from '../../../src/engine/app';

test('the random player picks every legal action about equally often, and no other', () => {
  const simulation = directPath({ level: 0, modules: [], seed: 1 });
  const chance = chanceOf(1);
  while (simulation.decision || simulation.world.phase !== 'action') simulation.act(randomAction(simulation, chance));
  const legal = simulation.legalActions().map(actionKey);
  expect(simulation.candidates().length).toBeGreaterThan(legal.length);

  const EACH = 100;
  const picks = new Map();
  for (let pick = 0; pick < EACH * legal.length; pick++) {
    const key = actionKey(randomAction(simulation, chance));
    picks.set(key, (picks.get(key) ?? 0) + 1);
  }
  expect([...picks.keys()].sort()).toEqual(legal.sort());
  // Five standard deviations.
  expect([...picks].filter(([, times]) => Math.abs(times - EACH) > 50)).toEqual([]);
});
