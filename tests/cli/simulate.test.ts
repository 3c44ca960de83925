import { expect, test } from 'vitest';
import { listOf, oneOf, wholeNumber } from '../../src/cli/options';
import { interval95 } from '../../src/cli/simulate/results';
import { npmRun } from './npm';

const simulate = (options) => npmRun('simulate', options.split(' '));

test('prints JSON alone on standard output, and its progress on standard error', () => {
  const { stdout, stderr, status } = simulate(
    '--level 2 --length standard --modules trains,rumors --player random --games 30 --seed 7 --house word-gets-around --json',
  );
  expect(status).toBe(0);
  expect(stderr).toContain('30/30');
  const { games, wins, lossCauses, gamesPerSecond, rumorsRevealedPerGame, houseRules } = JSON.parse(stdout);
  expect({ games, houseRules }).toEqual({ games: 30, houseRules: ['word-gets-around'] });
  expect(wins + lossCauses.townCenter + lossCauses.chaos).toBe(30);
  expect(Math.min(lossCauses.townCenter, lossCauses.chaos, gamesPerSecond, rumorsRevealedPerGame)).toBeGreaterThan(0);
});

test('refuses a setup that the rules do not have, by name', () => {
  const { stdout, stderr, status } = simulate('--level 2 --length epic');
  expect({ stdout, status }).toEqual({ stdout: '', status: 2 });
  expect(stderr).toContain('Level II has no epic game.');
});

test('reads options as people type them, and names the one that is wrong', () => {
  expect(listOf('trains, rumors')).toEqual(['trains', 'rumors']);
  expect([listOf('none'), listOf('')]).toEqual([[], []]);
  expect(oneOf('level', ' 3', [2, 3])).toBe(3);
  expect(() => oneOf('player', 'me', ['random', 'advisor'])).toThrow(
    '--player takes one of random, advisor, not "me".',
  );
  for (const games of ['0', '1.5', '1e3', 'many', '', '101']) {
    expect(() => wholeNumber('games', games, 1, 100)).toThrow('--games takes a whole number from 1 to 100');
  }
});

test('gives Wilson intervals', () => {
  expect(interval95(50, 100)).toEqual([0.404, 0.596]);
  expect(interval95(0, 10)).toEqual([0, 0.278]);
});

test('lists the Nights, and plays one with and without a module', () => {
  const ids = simulate('--list-nights').stdout.trim().split('\n');
  expect([ids.length, ids[0]]).toEqual([10, 'milk-run']);
  const [full, without] = ['none', 'trains'].map((modules) =>
    JSON.parse(simulate(`--night ${ids[1]} --games 1 --without ${modules} --json`).stdout),
  );
  expect(full.refugeesCarriedPerGame).toBeGreaterThan(0);
  expect(without).toMatchObject({ night: ids[1], refugeesCarriedPerGame: 0, rumorsUsed: expect.any(Object) });
});
