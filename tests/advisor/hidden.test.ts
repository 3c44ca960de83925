import { describe, expect, test } from 'vitest';
import { advise, forecast, hint } from '../../src/advisor';
import { chanceOf, createGame, directPath, disguise, nextEventOdds } from '../../src/engine/app';
import { BOTH, playedGame, position } from './positions';

const game = playedGame({ level: 3, length: 'short', modules: BOTH, houseRules: ['word-gets-around'], seed: 5 });
const faceDown = ({ rumors }) => Object.keys(rumors.out).filter((id) => rumors.out[id].is === 'hidden');
const open = game.states.filter(({ world, decision }) => !decision && !world.ending && faceDown(world).length > 1);
const spread = (states, count) => states.filter((_, index) => index % Math.ceil(states.length / count) === 0);

/** Each changes one thing that the players cannot see. */
const CHANGES = {
  'the order of the Event deck': (world) => world.events.reverse(),
  'the order of the Story deck': (world) => world.stories.reverse(),
  'the order of the Research deck': (world) => world.research.deck.reverse(),
  'the order of the bags': (world) => [world.zedBag.reverse(), world.superZedBag.reverse()],
  'the faces of face-down rumors': (world) => {
    const { stack, out } = world.rumors;
    const [first, second] = faceDown(world);
    [out[first], out[second]] = [out[second], out[first]];
    out[stack.pop()] = out[first];
    delete out[first];
    stack.reverse().push(first);
  },
  'the dice seed': (world) => Object.assign(world, chanceOf(99), { setup: { ...world.setup, seed: 99 } }),
  'dice that are fixed in advance': (world) => world.dice.push(6, 6, 6, 6),
};

function changed(state, ...changes) {
  const copy = structuredClone(state);
  for (const change of changes) change(copy.world);
  expect(copy).not.toEqual(state);
  return copy;
}

describe('the advisor sees only what the players see', () => {
  test.each(Object.entries(CHANGES))('%s changes neither a plan nor an imagined game', (_, change) => {
    expect(open.length).toBeGreaterThan(2);
    for (const state of spread(open, 6)) {
      const other = changed(state, change);
      expect(advise(other)).toEqual(advise(state));
      const [one, two] = [directPath(state), directPath(other)];
      disguise(one.game, 7, 4);
      disguise(two.game, 7, 4);
      expect(JSON.stringify(two.world)).toBe(JSON.stringify(one.world));
    }
  });

  test('all of them together change neither the Forecast nor the words of the Hint', () => {
    for (const state of spread(open, 2)) {
      const other = changed(state, ...Object.values(CHANGES));
      expect(forecast(other)).toEqual(forecast(state));
      expect(hint(other)).toEqual(hint(state));
    }
  });

  test('an open decision is weighed without the dice and cards to come', () => {
    // Asked before anything was rolled or drawn, so that the question stays the same when the hidden things change.
    const asked = game.states.filter(
      ({ world, resolving }) =>
        resolving?.action &&
        resolving.action.type !== 'end-phase' &&
        `${world.rng}` === `${resolving.from.rng}` &&
        world.stories.length === resolving.from.stories.length,
    );
    const weighed = spread(asked, 8).filter((state) => advise(state).lead);
    expect(weighed.length).toBeGreaterThan(1);
    for (const state of weighed) {
      const other = structuredClone(state);
      for (const world of [other.world, other.resolving.from]) {
        for (const what of ['the dice seed', 'the order of the Event deck', 'the order of the Story deck'])
          CHANGES[what](world);
      }
      expect(advise(other)).toEqual(advise(state));
    }
  });

  test('something that the players do see changes the advice', () => {
    const stripped = (state) =>
      changed(state, (world) => Object.assign(world, { ammo: 20 - world.ammo, infection: 12 }));
    const differ = spread(open, 6).filter(
      (state) => JSON.stringify(advise(stripped(state))) !== JSON.stringify(advise(state)),
    );
    expect(differ.length).toBeGreaterThan(0);
  });
});

describe('counting cards', () => {
  test('the card that comes is always among those expected, and the chances add up to 1', () => {
    const { states } = game;
    for (const state of states.filter(({ world, decision }) => !decision && world.events.length > 0)) {
      const odds = nextEventOdds(directPath(state).game);
      expect(odds.map(([card]) => card.id)).toContain(state.world.events[0]);
      expect(odds.reduce((sum, [, chance]) => sum + chance, 0)).toBeCloseTo(1);
      expect(odds.filter(([card]) => state.world.eventDiscard.includes(card.id))).toEqual([]);
    }
  });

  test('a card that an ability shows stays on top', () => {
    const state = position({ units: { 'wilson-the-hermit': { at: 'center' } }, stories: ['decoy'] }, { level: 5 });
    const table = directPath(state);
    disguise(table.game, 1, 4);
    expect(table.world.stories[0]).toBe('decoy');
  });

  test('different samples deal differently', () => {
    const tops = [1, 2, 3, 4, 5, 6].map((seed) => {
      const table = directPath(createGame({ level: 2, modules: BOTH, seed: 1 }));
      disguise(table.game, seed, 4);
      return `${table.world.events[0]} ${table.world.stories[0]}`;
    });
    expect(new Set(tops).size).toBeGreaterThan(4);
  });
});

test('a game played on the direct path replays to the same end', () => {
  expect(game.world.ending).not.toBeNull();
  expect(game.states.at(-1).world).toEqual(game.world);
});
