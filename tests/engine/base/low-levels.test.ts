import { describe, expect, test } from 'vitest';
import {
  aimMenu,
  checkSetup,
  createGame,
  directPath,
  entriesIn,
  entryOf,
  legalActions,
  nextEventOdds,
  scenarioGame,
  viewOf,
} from '../../../src/engine/app';
import { act, civilians, endPhase, move, PRINTED, playAndCheck, zed } from '../cards/kit';

const at = (level) => (title, spec) => test(title, () => playAndCheck({ level, ...spec }));
const forage = (unit) => ({ type: 'forage', unit });
const phasesIn = ({ events }) => events.filter(({ type }) => type === 'phase').map(({ phase }) => phase);
const deckOf = ({ event, events, round }) => (round > 0 ? [event, ...events] : events);
const worldOf = (setup) => directPath({ modules: [], ...setup }).world;
const idsOf = (setup, kind) =>
  entriesIn({ modules: [], ...setup })
    .filter((entry) => entry.kind === kind)
    .map(({ id }) => id);
const scoreOf = (level, position) => {
  const table = directPath(
    scenarioGame({
      setup: { level, modules: [] },
      position: { events: ['finale-highway'], ...position },
      dice: [6, 6, 6],
    }),
  );
  table.act({ type: 'end-phase' });
  return viewOf({ world: table.world }).ending;
};

test.each([
  [0, 'short', 16, 8],
  [0, 'standard', 20, 8],
  [1, 'short', 17, 9],
  [1, 'standard', 20, 9],
])('level %i, %s, has %i Event cards and %i Story cards, all of level 1', (level, length, events, stories) => {
  const deck = deckOf(worldOf({ level, length }));
  expect([new Set(deck).size, idsOf({ level }, 'story').length]).toEqual([events, stories]);
  expect(deck.filter((id) => entryOf('event', id).level !== 1)).toEqual([]);
});

test.each([
  [0, 'trains'],
  [1, 'trains'],
  [1, 'rumors'],
])('level %i refuses %s, and says why', (level, module) => {
  expect(checkSetup({ level, modules: [module] })).toMatchObject({
    rule: 'modules.setup',
    message: expect.stringContaining('Level II'),
  });
});

test.each([
  [0, []],
  [1, ['Stock up on Supplies', 'Keep Infection down', 'Avoid an Outbreak or hunger']],
])('level %i offers only goals for what it has', (level, titles) => {
  const menu = aimMenu(createGame({ level, modules: [] })).map(({ title }) => title);
  expect(menu.filter((title) => /Supplies|Infection|Outbreak|Chaos|Refugees/.test(title))).toEqual(titles);
});

describe('the Basic Game', () => {
  const rule = at(0);

  test('has its fixed team, 4 Ammo and nobody else, even with the expansions', () => {
    const { world } = createGame({ level: 0, modules: ['expansion-1', 'expansion-2'], seed: 3 });
    const named = world.units.filter(({ role }) => !['zed', 'civilians'].includes(role)).map(({ id }) => id);
    expect(named.sort()).toEqual([
      'captain-piazza',
      'deputy-schmidt',
      'farmingdale-furies',
      'mayor-hernandez',
      'sheriff-hunt',
    ]);
    expect(world).toMatchObject({ ammo: 4, supplies: 0, chaosPool: 0, superZedBag: [] });
    expect(idsOf(world.setup, 'story')).toHaveLength(12);
    expect(checkSetup({ level: 0, modules: [], heroes: ['mr-johnson'] })).not.toBeNull();
  });
  test('offers only its own actions', () => {
    const position = { actions: 2, ammo: 1, units: { c: civilians('forest-0'), z: zed('forest-1') } };
    const legal = legalActions(scenarioGame({ setup: { level: 0, modules: [] }, position }));
    expect([...new Set(legal.map(({ type }) => type))].sort()).toEqual(['end-phase', 'forage', 'move', 'shoot']);
    expect(legal.filter(({ to }) => to === 'hospital')).toEqual([]);
  });
  test.each([[{ infection: 1 }], [{ supplies: 1 }], [{ phase: 'prfn' }], [{ markers: { 'forest-3': ['chaos'] } }]])(
    'refuses a position with %o',
    (position) => {
      expect(() => scenarioGame({ setup: { level: 0, modules: [] }, position })).toThrow('The Basic Game has no');
    },
  );
  rule('a round is Zeds, Action and Organization, with no Infection or Chaos', {
    events: ['forest-night-attack'],
    units: { a: zed('forest-4'), b: zed('forest-1'), c: civilians('forest-0', 40, 40) },
    dice: [3, 4],
    script: [endPhase()],
    at: { a: 'forest-3' },
    zeds: { 'forest-6': 1 },
    marked: { 'forest-3': [] },
    ends: { infection: 0 },
    fights: [{ shift: 0 }],
    check: (run) => expect(phasesIn(run)).toEqual(['organization', 'zeds', 'action']),
  });
  rule('Forage finds only Ammo, and is refused on The Farm', {
    actions: 4,
    units: { a: civilians('center'), b: civilians('mountain-4'), c: civilians('forest-3') },
    dice: [5, 6, 6],
    script: [
      { refuse: forage('c'), rule: 'action.forage' },
      act(forage('a')),
      { expect: { ammo: 0 } },
      act(forage('a')),
      act(forage('b')),
    ],
    ends: { ammo: 3, supplies: 0 },
  });
  rule('a saved Hero is whole in Town Center, saved Civilians are reduced, and a 3 is the Cemetery', {
    actions: 4,
    units: {
      'captain-piazza': { at: 'forest-1' },
      c: civilians('forest-1', 2, 1, { markers: ['well-armed'] }),
      d: civilians('forest-0'),
      z: zed('forest-2', 90, 90),
    },
    dice: [1, 1, 4, 1, 1, 6, 1, 1, 3],
    script: [
      move('captain-piazza', 'forest-2'),
      move('c', 'forest-2'),
      move('d', 'forest-2'),
      move('captain-piazza', 'highway-0'),
    ],
    at: { 'captain-piazza': 'highway-0', c: 'center', d: 'cemetery' },
    hits: { 'captain-piazza': 0, c: 2 },
    check: ({ state }) => expect(state.world.units.find(({ id }) => id === 'c').markers).toEqual(['well-armed']),
  });
  rule('Civilians Turn leaves a Zed even for Civilians who are saved', {
    event: 'civilians-turn',
    actions: 1,
    units: { c: civilians('forest-1'), z: zed('forest-2', 90, 90) },
    dice: [1, 1, 6],
    script: [move('c', 'forest-2')],
    at: { c: 'center' },
    zeds: { 'forest-2': 2 },
  });
  rule('New Hero brings nobody', {
    events: ['new-hero-blue'],
    units: Object.fromEntries(
      ['captain-piazza', 'mayor-hernandez', 'deputy-schmidt', 'sheriff-hunt'].map((id) => [id, { at: 'center' }]),
    ),
    script: [endPhase()],
    check: ({ state }) => expect(state.world.units.filter(({ role }) => role === 'hero')).toHaveLength(4),
  });
  test('scores fighters and Ammo, and has only the one passage', () => {
    expect(scoreOf(0, { ammo: 2, units: { c: civilians('center') } })).toMatchObject({
      outcome: 'won',
      score: 2,
      epilogue: { score: 2, chaos: null, refugees: null },
    });
  });
});

describe('Level I', () => {
  const rule = at(1);

  test('has no Villagers, and picks from five Heroes', () => {
    expect(worldOf({ level: 1 }).units.filter(({ role }) => role === 'villagers')).toEqual([]);
    expect(entriesIn({ level: 1, modules: [] }).filter(({ role }) => role === 'hero')).toHaveLength(5);
  });
  rule('an Outbreak strikes the nearest Village and leaves no Chaos; there is no PRFN phase or Barricade', {
    infection: 8,
    supplies: 5,
    units: { c: civilians('forest-0') },
    events: [{ outbreak: 'check', eat: 1, refugeeMoves: 2, actions: 1 }],
    stories: [{ track: 'suburbs' }],
    dice: [1, 1, 1, 1],
    script: [endPhase(), { refuse: { type: 'barricade', unit: 'c' } }],
    zeds: { 'suburbs-3': 1 },
    marked: { 'suburbs-3': [] },
    ends: { supplies: 4, infection: 6, refugeeMoves: 0 },
    check: (run) => expect(phasesIn(run)).toEqual(['organization', 'infection', 'eat', 'zeds', 'action']),
  });
  rule('a saved fighter goes to the Hospital in a coma', {
    actions: 1,
    units: { c: civilians('forest-1'), z: zed('forest-2', 90, 90) },
    dice: [1, 1, 4],
    script: [move('c', 'forest-2', 'roll')],
    ends: { 'units.c.coma': true, infection: 2 },
  });
  test('scores Supplies and Infection too', () => {
    expect(scoreOf(1, { ammo: 2, supplies: 2, units: { c: civilians('center') } }).score).toBe(4);
  });
});

describe('the decks with Expansions 1 and 2', () => {
  const added = PRINTED.expansions.events.filter(({ kind }) => kind !== 'finale');

  test.each([
    [['expansion-1'], 1],
    [['expansion-2'], 3],
    [['expansion-1', 'expansion-2'], 4],
  ])('%s adds %i Event cards, each in its Act', (modules, extra) => {
    const usual = deckOf(worldOf({ level: 2 })).length;
    const decks = Array.from({ length: 40 }, (_, seed) => deckOf(worldOf({ level: 2, modules, seed })));
    for (const deck of decks) {
      const drawn = added.filter(({ id }) => deck.includes(id));
      expect([deck.length, drawn.length, deck.at(-10)]).toEqual([usual + extra, extra, 'national-guard']);
      expect(drawn.filter(({ module }) => !modules.includes(module))).toEqual([]);
      const acts = deck.toSpliced(-10, 1).map((id) => Number(entryOf('event', id).facts[0][1]));
      expect(acts).toEqual(acts.toSorted());
    }
    const blue = decks.filter((deck) => deck.at(-1) === 'finale-all-tracks-blue').length;
    expect(modules.includes('expansion-1') ? blue > 12 && blue < 28 : blue === 0).toBe(true);
  });

  test.each([0, 2])('at level %i a card counter expects every card that comes, with chances that add up', (level) => {
    const { game, world } = directPath({ level, modules: ['expansion-1', 'expansion-2'], seed: 5 });
    while (world.events.length > 0) {
      const odds = nextEventOdds(game);
      expect(odds.reduce((sum, [, chance]) => sum + chance, 0)).toBeCloseTo(1);
      expect(odds.find(([card]) => card.id === world.events[0])[1]).toBeGreaterThan(0);
      world.eventDiscard.push(world.event);
      world.event = world.events.shift();
    }
  });
});
