import { describe, expect, test } from 'vitest';
import { invariantsFrom } from '../../../src/cli/soak/invariants';
import { luckOf } from '../../../src/cli/soak/luck';
import { playOut } from '../../../src/cli/soak/play';
import { setupFor, startOf } from '../../../src/cli/soak/starts';
import { applyAction, createGame, directPath, LEVELS, lengthsOf } from '../../../src/engine/app';

// A slice of `npm run soak`. `playOut` throws at an exception, a dead end or a broken invariant.

describe.each(LEVELS)('Level %i', (level) => {
  test.each([
    ['setup', false],
    ['late positions', true],
  ])('random games from %s end soundly', (_, late) => {
    // Over the levels, a step of 9 meets every mix of modules and players.
    for (let seed = level; seed < 80; seed += 9)
      expect(playOut(startOf(level, seed, late), luckOf(seed)).world.ending).not.toBeNull();
  });

  test('the direct path and applyAction agree, with a JSON round trip at every step', () => {
    const games = [false, true].map((late) => playOut(startOf(level, 7, late), luckOf(level), { twice: true }));
    expect(games.flatMap(({ actions }) => actions).length).toBeGreaterThan(20);
  });

  test('the same seed and actions give the same state, and another seed another game', () => {
    const setup = setupFor(level, 3);
    const { world, actions } = playOut(createGame(setup), luckOf(1));
    const replayed = actions.reduce((state, action) => applyAction(state, action).state, createGame(setup));
    expect(replayed).toEqual({ world });
    expect(createGame({ ...setup, seed: 4 }).world.stories).not.toEqual(createGame(setup).world.stories);
  });

  test('the seeds run through every mix of modules, players and lengths', () => {
    const setups = Array.from({ length: 80 }, (_, seed) => setupFor(level, seed));
    const mixes = new Set(
      setups.map(
        ({ modules, players, length }) => `${modules.filter((id) => !id.startsWith('expansion'))} ${players} ${length}`,
      ),
    );
    expect(mixes.size).toBe((level < 2 ? 1 : 4) * 4 * lengthsOf(level).length);
  });
});

const unit = (world, role) => world.units.find((other) => other.role === role);

test.each([
  ['a resource is past its limit', (world) => Object.assign(world, { ammo: 21 })],
  ['a Chaos marker is lost', (world) => world.chaosPool--],
  ['a Story card is lost or doubled', (world) => world.hand.push(world.stories[0])],
  ['an Event card is lost', (world) => world.events.pop()],
  ['a Research card is lost', (world) => world.research.deck.pop()],
  ['a rumor is lost', (world) => world.rumors.stack.pop()],
  ['a Zed counter is lost', (world) => world.zedBag.pop()],
  ['a Super-Zed is lost', (world) => world.superZedBag.pop()],
  ['a Civilians counter is lost', (world) => world.spareCivilians.pop()],
  ['tunnel-2 is over its limit', (world) => Object.assign(unit(world, 'hero'), { at: 'tunnel-2' })],
  ['both sides stand on tunnel-2', (world) => Object.assign(unit(world, 'zed'), { at: 'tunnel-2' })],
])('the invariants notice that %s', (problem, spoil) => {
  const heroes = ['sheriff-hunt', 'deputy-schmidt', 'captain-piazza', 'miguel-santana', 'riot-police'];
  const { world } = directPath({ level: 4, modules: ['trains', 'rumors'], heroes });
  const problemsOf = invariantsFrom(world);
  expect(problemsOf(world, false)).toEqual([]);
  spoil(world);
  expect(problemsOf(world, false).join()).toContain(problem);
});
