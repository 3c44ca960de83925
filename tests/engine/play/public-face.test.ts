import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { luckOf } from '../../../src/cli/soak/luck';
import { playOut } from '../../../src/cli/soak/play';
import { startOf } from '../../../src/cli/soak/starts';
import {
  ACTION_TYPES,
  actionKey,
  actionSchema,
  applyAction,
  checkAction,
  createGame,
  destinationsOf,
  ENTRIES,
  legalActions,
  offersOf,
  previewAction,
  scenarioGame,
  viewOf,
  watchNewGame,
} from '../../../src/engine/app';

/** Every sixth state of a late Level V game with both modules, and its last. */
function sampleStates(seed) {
  const states = [startOf(5, seed, true)];
  for (const action of playOut(states[0], luckOf(seed)).actions) states.push(applyAction(states.at(-1), action).state);
  return states.filter((_, index) => index % 6 === 0 || index === states.length - 1);
}

const STATES = [3, 7, 11].flatMap(sampleStates);

test('the sample holds open phases, decisions and an ending, all frozen', () => {
  const kinds = STATES.map(({ world, decision }) => (world.ending ? 'over' : decision ? 'deciding' : 'open'));
  expect(new Set(kinds).size).toBe(3);
  for (const { world } of STATES) expect([world, world.units, world.units[0]].every(Object.isFrozen)).toBe(true);
});

describe('actions from outside', () => {
  const aRefusal = {
    ok: false,
    refusal: { rule: expect.stringMatching(/\w/), message: expect.stringMatching(/[.?]$/) },
  };

  test.each([
    [undefined],
    [null],
    ['end-phase'],
    [[]],
    [{}],
    [{ type: 'fly' }],
    [{ type: 'constructor' }],
    [{ type: 'move' }],
    [{ type: 'move', unit: 7, to: null }],
    [{ type: 'move', unit: '__proto__', to: 'toString' }],
    [{ type: 'move-train', train: 'wh-cargo', to: 'forest-0', passengers: 'pickles' }],
    [{ type: 'end-phase', player: -1 }],
    [{ type: 'end-phase', player: 4 }],
    [{ type: 'choose' }],
    [{ type: 'choose', option: ['pass'] }],
    [{ type: 'play-card', card: '' }],
    [{ type: 'use-rumor', rumor: 'constructor' }],
  ])('%j is refused with a rule and a sentence', (action) => {
    for (const state of STATES) expect(applyAction(state, action)).toEqual(aRefusal);
  });

  test('one made of real names in any order is accepted just when it is among the legal actions', () => {
    for (const [index, state] of STATES.entries()) {
      const { pieces, spaces } = viewOf(state);
      const odd = ['', 'gone', 'cemetery', 'camp', 'constructor', '__proto__'];
      const units = [...state.world.units.map(({ id }) => id), ...odd];
      const places = [...spaces.map(({ id }) => id), 'hospital', 'office', 'laboratory', ...odd];
      const cards = ENTRIES.filter(({ kind }) => kind !== 'unit').map(({ id }) => id);
      const abilities = pieces.flatMap(
        ({ is }) => ENTRIES.find(({ id, kind }) => id === is && kind === 'unit').abilities,
      );
      const oneOf = (names) => fc.constantFrom(...names);
      const action = fc.record({
        type: oneOf(ACTION_TYPES),
        unit: oneOf(units),
        target: oneOf(units),
        train: oneOf(['wh-cargo', 'express-bv', units[0], ...odd]),
        passengers: fc.array(oneOf(units), { maxLength: 2 }),
        to: fc.oneof(oneOf(places), oneOf(units)),
        ability: oneOf([...abilities.map(({ id }) => id), ...odd]),
        card: fc.oneof(oneOf([...state.world.hand, '']), oneOf(cards)),
        rumor: fc.oneof(oneOf(Object.keys(state.world.rumors.out)), oneOf([...cards, ...odd])),
        option: oneOf([...(state.decision?.options ?? []), 'pass', ...odd]),
      });
      const legal = new Set(legalActions(state).map(actionKey));
      for (const given of fc.sample(action, { seed: index, numRuns: 150 })) {
        const outcome = applyAction(state, given);
        expect(outcome.ok, JSON.stringify(given)).toBe(legal.has(actionKey(actionSchema.parse(given))));
        expect(checkAction(state, given)).toEqual(outcome.refusal ?? null);
      }
    }
  });

  test('any value at all is refused without an exception', () => {
    const refused = (state, given) => !applyAction(state, given).ok;
    fc.assert(fc.property(fc.constantFrom(...STATES), fc.anything(), refused), { seed: 1, numRuns: 500 });
  });
});

test('the first rolls of small seeds are even, and do not follow from the seed before', () => {
  const SEEDS = 360;
  const stores = Array.from({ length: SEEDS + 1 }, (_, seed) => {
    const position = { events: [{ outbreak: true }] };
    const { events } = applyAction(scenarioGame({ setup: { level: 2, modules: [], seed }, position }), {
      type: 'end-phase',
    });
    return events.find(({ type }) => type === 'roll').dice;
  });
  const chiSquare = (values) =>
    [0, 1, 2, 3, 4, 5].reduce((sum, face) => sum + (values.filter((value) => value === face).length - 60) ** 2 / 60, 0);
  const series = (value) => stores.slice(1).map((dice, before) => (value(dice, stores[before]) + 6) % 6);
  // One fair series in a thousand is past 20.5.
  expect(chiSquare(series(([first]) => first))).toBeLessThan(20.5);
  expect(chiSquare(series(([first, second]) => first - second))).toBeLessThan(20.5);
  expect(chiSquare(series(([first], [previous]) => first - previous))).toBeLessThan(20.5);
  // The very first draw from the generator picks the top Story card.
  const tops = Array.from(
    { length: 18 * 6 },
    (_, seed) => scenarioGame({ setup: { level: 2, modules: [], seed }, position: {} }).world.stories[0],
  );
  const steps = new Set(tops.slice(1).map((top, before) => `${tops[before]} ${top}`));
  expect(steps.size).toBeGreaterThan(80);
});

describe('hidden things', () => {
  /** The same table, with every deck, bag and face-down rumor otherwise, and other dice to come. */
  function reshuffled({ world, decision }) {
    const other = structuredClone(world);
    other.rng = createGame({ level: 2, modules: [], seed: 99 }).world.rng;
    const seen = viewOf({ world, decision }).foreseen.length > 0 ? 1 : 0;
    for (const pile of [other.events, other.stories, other.research.deck]) pile.push(...pile.splice(seen).reverse());
    for (const pile of [other.zedBag, other.superZedBag, other.spareCivilians, other.rumors.stack]) pile.reverse();
    for (const [id, where] of Object.entries(world.rumors.out)) {
      if (where.is !== 'hidden' || other.rumors.stack.length === 0) continue;
      delete other.rumors.out[id];
      other.rumors.out[other.rumors.stack.shift()] = where;
      other.rumors.stack.push(id);
    }
    return { world: other, decision };
  }

  const shown = (state) => ({
    view: viewOf(state),
    offers: offersOf(state),
    legal: legalActions(state),
    previews: legalActions(state).flatMap((action) =>
      action.type === 'choose' || action.type.startsWith('move') ? [] : [previewAction(state, action)],
    ),
    destinations: destinationsOf(state, state.world.units[0].id),
  });

  test('the view, offers, previews and refusals do not depend on them', () => {
    const hiding = STATES.filter(({ world }) => Object.values(world.rumors.out).some(({ is }) => is === 'hidden'));
    expect(hiding.length).toBeGreaterThan(3);
    for (const state of STATES) expect(shown(reshuffled(state))).toEqual(shown(state));
  });

  test('the log of a new game names no card or rumor that is still face down', () => {
    const setup = { level: 5, modules: ['rumors'], houseRules: ['word-gets-around'], seed: 2 };
    const { state, frames } = watchNewGame(setup);
    const { world } = state;
    const hidden = [...world.events, ...world.stories, ...world.research.deck, ...Object.keys(world.rumors.out)];
    const said = JSON.stringify(frames);
    expect(Object.keys(world.rumors.out)).toHaveLength(4);
    expect(hidden.filter((id) => new RegExp(`"${id}"[^:]`).test(said))).toEqual([]);
  });
});
