import { expect } from 'vitest';
import { parseScenario, runScenario } from '../../src/engine/app';

/** Runs a scenario, fails on any of its failures, and gives the run for further checks. */
export function play({
  level = 2,
  modules = ['trains', 'rumors'],
  players,
  houseRules,
  seed,
  dice,
  script,
  ...position
}) {
  const setup = { level, modules, players, houseRules, seed };
  const parsed = parseScenario({ format: 1, title: 'test', setup, position, dice, script });
  expect(parsed.problem).toBeUndefined();
  const run = runScenario(parsed.scenario);
  expect(run.failures).toEqual([]);
  return run;
}

export const zed = (at, full = 5, reduced = 3, more = {}) => ({ is: 'zed', at, strength: [full, reduced], ...more });
export const civilians = (at, full = 4, reduced = 2, more = {}) => ({
  is: 'civilians',
  at,
  strength: [full, reduced],
  ...more,
});
export const endPhase = (...choose) => ({ do: { type: 'end-phase' }, choose });
export const move = (unit, to, ...choose) => ({ do: { type: 'move', unit, to }, choose });
