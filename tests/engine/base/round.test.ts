import { describe, expect, test } from 'vitest';
import { gameOn, ruleSetFor } from '../../../src/engine/api/rule-set';
import { applyAction, entryOf, PACKS } from '../../../src/engine/app';
import { blankWorld } from '../../../src/engine/rules/round/blank-world';
import { scoreLines } from '../../../src/engine/rules/round/score';
import { setUp } from '../../../src/engine/rules/round/setup';
import {
  activating,
  BAUER,
  barricade,
  CARGO,
  civilians,
  endPhase,
  forage,
  GUARD,
  HUNT,
  JOHNSON,
  MAYOR,
  move,
  PIAZZA,
  pause,
  playOut,
  refugees,
  refused,
  rule,
  SCHMIDT,
  see,
  villagers,
  zed,
} from '../steps';

/** The table as it is set up, before the first Event card changes it. */
function table({ dice = [], ...given }) {
  const setup = {
    level: 2,
    length: 'standard',
    modules: [],
    players: 1,
    heroes: [],
    houseRules: [],
    seed: 1,
    ...given,
  };
  const world = { ...blankWorld(setup, ruleSetFor(setup)), dice };
  expect(setUp(gameOn(world)).next().done).toBe(true);
  return world;
}
const placesOf = (world, test) =>
  world.units
    .filter(test)
    .map(({ at }) => at)
    .toSorted();
const TRACKS = ['forest', 'highway', 'mountain', 'suburbs'];

describe('setup.board', () => {
  const VILLAGES = ['forest-4', 'highway-5', 'mountain-5', 'suburbs-3', 'suburbs-5'];
  test('Zeds, Civilians, Villagers and defenders stand where they should', () => {
    const world = table({});
    expect(placesOf(world, ({ role, hits }) => role === 'zed' && hits === 0)).toEqual(
      TRACKS.map((track) => `${track}-start`),
    );
    expect(placesOf(world, ({ defiant }) => defiant)).toEqual(VILLAGES);
    expect(placesOf(world, ({ role }) => role === 'villagers')).toEqual(VILLAGES);
    expect(
      world.units
        .filter(({ at }) => at === 'center')
        .map(({ role }) => role)
        .toSorted(),
    ).toEqual(['civilians', 'hero', 'hero', 'hero', 'hero', 'heroic']);
    expect(world).toMatchObject({ infection: 0, chaosPool: 10 });
  });
  test('the counters are those of the box', () => {
    const world = table({});
    const all = (role, spare) =>
      [...world.units.filter((unit) => unit.role === role).map(({ strength }) => strength), ...spare]
        .map((sides) => sides.join('/'))
        .toSorted()
        .join(' ');
    expect(all('civilians', world.spareCivilians)).toBe('2/1 2/1 2/1 2/1 3/1 3/1 4/2');
    expect(all('zed', world.zedBag)).toBe(
      '2/1 3/1 3/2 4/1 4/2 4/2 4/2 4/2 4/3 5/1 5/2 5/2 5/3 5/3 5/3 5/3 5/3 5/3 5/4 5/4 6/1 6/3 6/3 6/3 6/3 6/3 6/4 6/4 6/4 7/4 7/5 7/5 8/4 9/4',
    );
    expect(world.superZedBag).toHaveLength(9);
  });
  test('Supplies are the sum of the dice and Ammo 6 less the lower, with on-entry gifts on top', () => {
    expect(table({ dice: [5, 2], heroes: [HUNT, MAYOR, PIAZZA, SCHMIDT, BAUER] })).toMatchObject({
      supplies: 7,
      ammo: 4,
    });
    expect(
      table({ dice: [5, 2], level: 4, heroes: [HUNT, MAYOR, 'horatio', JOHNSON, 'salvation-troops'] }),
    ).toMatchObject({ supplies: 14, ammo: 7 });
  });
  test('the Clarion Courier brings a second heroic Civilian', () => {
    expect(placesOf(table({ level: 3, heroes: ['clarion-courier'] }), ({ role }) => role === 'heroic')).toEqual([
      'center',
      'center',
    ]);
  });
  test('random defenders are of this level or lower', () => {
    const levels = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((seed) =>
      table({ seed }).units.map(({ is }) => entryOf('unit', is).level),
    );
    expect(Math.max(...levels)).toBe(2);
  });
  test('Level IV adds the tunnel, its guards and 2 Chaos markers', () => {
    const world = table({ level: 4 });
    expect(
      world.units
        .filter(({ at }) => at.startsWith('tunnel'))
        .map(({ id, role, at }) => [role === 'zed' ? role : id, at]),
    ).toEqual([
      ['zed', 'tunnel-start'],
      ['red-diamond-security', 'tunnel-0'],
      ['red-diamond-security-2', 'tunnel-2'],
    ]);
    expect(world.chaosPool).toBe(12);
  });
});

describe('setup.decks', () => {
  test.each([
    [2, 'short', '0 1 2 2', '2 6 4 2'],
    [2, 'standard', '0 1 2 2', '3 8 6 3'],
    [2, 'extended', '0 2 2 2', '4 9 8 4'],
    [3, 'short', '0 2 2 2', '2 5 4 2'],
    [3, 'standard', '0 2 2 2', '3 7 6 3'],
    [3, 'extended', '0 2 2 3', '4 9 8 3'],
    [3, 'long', '0 2 3 3', '5 11 9 4'],
    [3, 'epic', '0 3 3 3', '6 12 11 5'],
    [4, 'short', '0 3 2 2', '2 4 4 2'],
    [4, 'standard', '0 3 2 2', '3 6 6 3'],
    [4, 'extended', '0 3 2 3', '4 8 8 3'],
    [4, 'long', '0 3 3 3', '5 10 9 4'],
    [4, 'epic', '0 4 3 3', '6 11 11 5'],
    [5, 'short', '0 3 3 2', '2 4 4 2'],
    [5, 'standard', '0 3 3 2', '3 6 6 3'],
    [5, 'extended', '0 3 3 3', '4 8 8 3'],
    [5, 'long', '0 3 4 3', '5 10 9 4'],
    [5, 'epic', '0 4 4 3', '6 11 11 5'],
  ])('Level %i, %s', (level, length, special, normal) => {
    const deck = table({ level, length }).events.map((id) =>
      PACKS.flatMap(({ events = [] }) => events).find((card) => card.id === id),
    );
    const acts = (kind) =>
      [1, 2, 3, 4].map((act) => deck.filter((card) => card.kind === kind && card.act === act).length).join(' ');
    expect([acts('special'), acts('normal')]).toEqual([special, normal]);
    expect([deck.at(-10).id, deck.at(-1).kind]).toEqual([GUARD, 'finale']);
    const order = deck
      .slice(0, -1)
      .filter(({ id }) => id !== GUARD)
      .map(({ act }) => act);
    expect(order).toEqual(order.toSorted());
    expect(deck.filter((card) => card.level > level)).toEqual([]);
  });
  test.each([
    [2, 18],
    [5, 44],
  ])('Level %i has %i Story cards', (level, cards) => {
    expect(new Set(table({ level }).stories).size).toBe(cards);
  });
});

describe('round.sequence', () => {
  test('six phases in order', () => {
    const { events } = playOut({ script: [endPhase()] });
    expect(events.flatMap(({ type, phase }) => (type === 'phase' ? phase : []))).toEqual([
      'organization',
      'prfn',
      'infection',
      'eat',
      'zeds',
      'action',
    ]);
  });
  rule("unspent Actions are lost; the card's and each player's are new", {
    players: 3,
    actions: 5,
    events: [{ actions: 2 }],
    script: [endPhase(), see({ round: 2, actions: 5 }), endPhase(), see({ actions: 3 })],
  });
  rule('fighters do not act in the PRFN phase', {
    phase: 'prfn',
    actions: 2,
    refugeeMoves: 2,
    supplies: 2,
    units: { a: civilians('forest-0') },
    script: [move('a', 'center'), forage('a'), barricade('a')].map((step) => refused(step, 'round.sequence')),
  });
});

describe('story.draw', () => {
  const outbreak = { infection: 12, events: [{ outbreak: true }], dice: [1, 1, 1, 1] };
  rule('the players break a tie', {
    ...outbreak,
    stories: ['lake-zeds'],
    units: { y: zed('forest-6'), z: zed('highway-6') },
    script: [pause(endPhase())],
    offers: ['forest', 'highway'],
  });
  rule('a card that names a missing tunnel lets them choose', {
    ...outbreak,
    stories: ['project-files'],
    script: [pause(endPhase())],
    offers: TRACKS,
  });
  rule('a Keep card goes to the hand', {
    ...outbreak,
    stories: ['adrenaline'],
    script: [endPhase(), see({ hand: ['adrenaline'], 'zeds.suburbs-3': 1 })],
  });
  test('an empty deck is refilled from the discards', () => {
    const { state } = playOut({
      ...outbreak,
      storyDiscard: table({}).stories,
      dice: [],
      script: [],
    });
    const drawn = applyAction(
      { world: { ...state.world, dice: [1, 1, 1, 1], storyDiscard: ['spoiled-stock'] } },
      { type: 'end-phase' },
    );
    expect(drawn.events).toContainEqual(
      expect.objectContaining({ deck: 'story', card: 'spoiled-stock', track: 'forest' }),
    );
  });
});

describe('prfn.looters', () => {
  rule('they move 1 space inward each round, past Refugees', {
    units: { looters: 'forest-start', r: refugees('forest-6') },
    script: [endPhase(), see({ looters: { at: 'forest-6' }, r: { at: 'forest-6' } })],
  });
  rule('in Town Center they take their Strength, split as the players like, and go', {
    supplies: 5,
    ammo: 5,
    units: { looters: { at: 'forest-0', hits: 3 }, a: civilians('center') },
    script: [
      endPhase('ammo', 'supplies', 'ammo'),
      see({ supplies: 4, ammo: 3, looters: { at: 'gone' }, a: { hits: 0 } }),
    ],
  });
  rule('a shortfall costs nothing more', {
    supplies: 2,
    ammo: 1,
    units: { looters: 'forest-0' },
    script: [endPhase(), see({ supplies: 0, ammo: 0, outcome: 'playing' })],
  });
  rule("against fighters they use the Zeds' side, add no Infection, and retreat outward", {
    units: { looters: 'forest-2', a: civilians('forest-1') },
    dice: [6, 6],
    columns: ['Zeds ahead'],
    script: [endPhase(), see({ looters: { at: 'forest-2', hits: 2 }, infection: 0 })],
  });
  rule("against Zeds they use the players' side", {
    units: { looters: 'forest-2', z: zed('forest-1', 3, 1) },
    dice: [6, 6],
    columns: ['Players x2'],
    script: [endPhase(), see({ looters: { at: 'forest-1' }, z: { hits: 4, at: 'forest-2' }, infection: 1 })],
  });
  rule('beaten by Zeds, they retreat outward', {
    units: { looters: 'forest-2', z: zed('forest-1', 6, 3) },
    dice: [2, 3],
    script: [endPhase(), see({ looters: { at: 'forest-2', hits: 2 } })],
  });
  rule('killed, they make no saving roll', {
    units: { looters: { at: 'forest-2', hits: 5 }, z: zed('forest-1') },
    dice: [2, 3],
    script: [endPhase('roll'), see({ looters: { at: 'gone' } })],
  });
  rule('the Destroyed Bridge holds them', {
    units: { looters: 'suburbs-2' },
    markers: { 'suburbs-1': ['destroyed-bridge'] },
    script: [endPhase(), see({ looters: { at: 'suburbs-2' } })],
  });
});

describe('prfn.escorts', () => {
  rule('each moves 1 space, either way, once, for free', {
    phase: 'prfn',
    units: { rangers: 'forest-2', [GUARD]: 'highway-start' },
    script: [
      refused(move('rangers', 'forest-4'), 'prfn.escorts'),
      move('rangers', 'forest-3'),
      refused(move('rangers', 'forest-2'), 'prfn.escorts'),
      move(GUARD, 'highway-6'),
      see({ [GUARD]: { at: 'highway-6' } }),
    ],
  });
  rule('also out of Chaos, and into a fight', {
    phase: 'prfn',
    units: { [GUARD]: 'forest-3', z: zed('forest-2') },
    markers: { 'forest-3': ['chaos'] },
    dice: [6, 6],
    script: [move(GUARD, 'forest-2')],
    columns: ['Players x2'],
  });
  rule('the phase waits for them, but they need not move', {
    units: { rangers: 'forest-2' },
    script: [endPhase(), see({ phase: 'prfn' }), endPhase(), see({ phase: 'action', rangers: { at: 'forest-2' } })],
  });
});

describe('prfn.refugees', () => {
  const two = { phase: 'prfn', units: { r: refugees('forest-3'), s: refugees('highway-3') } };
  rule('each Movement takes a different unit 1 space inward, and must be used; the rest are lost', {
    ...two,
    refugeeMoves: 3,
    script: [
      refused(move('r', 'forest-4'), 'prfn.refugees'),
      refused(move('r', 'forest-1'), 'prfn.refugees'),
      move('r', 'forest-2'),
      refused(move('r', 'forest-1'), 'prfn.refugees'),
      refused(endPhase(), 'prfn.refugees'),
      move('s', 'highway-2'),
      endPhase(),
      see({ refugeeMoves: 0, actions: 0 }),
    ],
  });
  rule('with too few, the players choose', {
    ...two,
    refugeeMoves: 1,
    script: [move('s', 'highway-2'), refused(move('r', 'forest-2'), 'prfn.refugees'), endPhase()],
  });
  rule('Refugees who cannot move hold nothing up', {
    phase: 'prfn',
    refugeeMoves: 1,
    units: { r: refugees('forest-3'), z: zed('forest-2') },
    script: [endPhase(), see({ phase: 'action' })],
  });
});

describe('Infection', () => {
  const check = { events: [{ outbreak: true }], stories: [{ track: 'suburbs' }] };
  rule('infection.check: Spreaders off a Start space add 1 each, before the roll', {
    ...check,
    level: 3,
    infection: 5,
    units: { 'infected-vermin': 'forest-6', 'noelle-razer': 'forest-start' },
    dice: [3, 3, 1, 1],
    script: [endPhase(), see({ infection: 4, 'zeds.suburbs-3': 1 })],
  });
  rule('infection.check: a total above Infection is no Outbreak', {
    ...check,
    infection: 6,
    dice: [3, 4],
    script: [endPhase(), see({ infection: 6, 'zeds.suburbs-3': 0 })],
  });
  rule('infection.outbreak: with no Chaos, on the nearest Village', {
    ...check,
    infection: 7,
    dice: [3, 4, 6, 6],
    script: [endPhase(), see({ infection: 0, 'zeds.suburbs-3': 1, 'markers.suburbs-3': ['chaos'], superZeds: 0 })],
  });
  rule('infection.outbreak: the nearest Chaos comes first', {
    ...check,
    infection: 7,
    markers: { 'suburbs-4': ['chaos'], 'suburbs-5': ['chaos'] },
    dice: [3, 4, 1, 1],
    script: [endPhase(), see({ 'zeds.suburbs-4': 1, 'zeds.suburbs-3': 0 })],
  });
  rule('infection.outbreak: with no Village, on the Start space', {
    ...check,
    level: 4,
    stories: [{ track: 'tunnel' }],
    infection: 7,
    dice: [3, 4, 1, 1],
    script: [endPhase(), see({ 'zeds.tunnel-start': 1 })],
  });
  rule("infection.unchecked: a fight's Outbreak waits for its retreats", {
    actions: 1,
    infection: 12,
    units: { a: civilians('forest-2'), z: zed('forest-3', 4, 2) },
    stories: [{ track: 'highway' }],
    dice: [6, 6, 2, 3],
    script: [move('a', 'forest-3'), see({ infection: 8, superZeds: 1, 'zeds.highway-5': 1, z: { at: 'forest-4' } })],
  });
  rule('infection.unchecked: one that ends at 13 is followed by another', {
    modules: [],
    actions: 1,
    infection: 12,
    units: { r: refugees('forest-0'), s: refugees('highway-5') },
    stories: [{ track: 'highway' }, { track: 'mountain' }],
    dice: [1, 1, 3, 3],
    script: [move('r', 'center', 'cemetery'), see({ infection: 7, superZeds: 2, 'zeds.mountain-5': 1 })],
  });
});

describe('eat.cost', () => {
  const town = { supplies: 3, units: { a: civilians('hospital'), r: refugees('camp'), b: civilians('center') } };
  rule('a number is paid', { ...town, events: [{ eat: 2 }], script: [endPhase(), see({ supplies: 1 })] });
  rule('a die at or below the beds and the Camp costs 1', {
    ...town,
    events: [{ eat: 'die' }, { eat: 'die' }],
    dice: [2, 3],
    script: [endPhase(), see({ supplies: 2 }), endPhase(), see({ supplies: 2 })],
  });
  rule('each Supply short is a Hit on a fighter who is awake', {
    supplies: 1,
    units: { a: civilians('hospital', 4, 2, { coma: true }), b: civilians('center'), c: civilians('forest-2') },
    events: [{ eat: 3 }],
    script: [endPhase('a', 'b', 'c'), see({ supplies: 0, a: { at: 'hospital' }, b: { hits: 1 }, c: { hits: 1 } })],
  });
});

describe('organization.order', () => {
  const chaos = { markers: { 'forest-3': ['chaos', 'chaos'], 'forest-4': ['chaos'] } };
  rule('1 marker and 1 Infection for each space that fighters or Looters hold', {
    markers: { 'forest-3': ['chaos', 'chaos'], 'highway-3': ['chaos'] },
    units: { a: civilians('forest-3'), b: civilians('forest-3'), looters: 'highway-3' },
    script: [endPhase(), see({ infection: 2, 'markers.forest-3': ['chaos'], 'markers.highway-3': [] })],
  });
  rule('Refugees and animals restore nothing', {
    ...chaos,
    units: { r: refugees('forest-3'), pickles: 'forest-4' },
    script: [endPhase(), see({ chaosPool: 7, infection: 0 })],
  });
});

describe('the end', () => {
  rule('end.lose: a Zed enters Town Center, defended or not', {
    units: { z: zed('forest-0'), [HUNT]: 'center' },
    events: activating('forest'),
    script: [endPhase(), see({ outcome: 'lost' }), refused(endPhase())],
  });
  rule('end.lose: not with the last Chaos marker, but when one more is needed', {
    units: { z: zed('forest-5') },
    markers: { 'highway-3': Array(9).fill('chaos') },
    events: [...activating('forest'), ...activating('forest')],
    script: [endPhase(), see({ outcome: 'playing', chaosPool: 0 }), endPhase(), see({ outcome: 'lost' })],
  });
  const finale = { events: ['finale-highway'], dice: [6, 6, 6] };
  rule("end.win: at the finale's Action Phase", {
    ...finale,
    units: { z: zed('highway-2') },
    script: [endPhase(), see({ outcome: 'won', z: { at: 'highway-0' } })],
  });
  rule("end.win: not before the finale's Zeds have moved", {
    ...finale,
    units: { z: zed('highway-1') },
    script: [endPhase(), see({ outcome: 'lost' })],
  });
  test.each([
    [{}, 1],
    [{ supplies: 1, ammo: 1, infection: 7 }, 0],
    [{ supplies: 2, ammo: 2, infection: 6 }, 3],
    [
      {
        units: {
          a: civilians('hospital', 4, 2, { coma: true }),
          [GUARD]: 'forest-1',
          [HUNT]: 'cemetery',
          [CARGO]: 'center',
          looters: 'forest-5',
        },
      },
      3,
    ],
    [{ units: { r: refugees('camp'), s: refugees('cemetery'), v: villagers('forest-4') } }, 7],
    [{ markers: { 'forest-3': ['chaos', 'chaos', 'barricade'] } }, -1],
    [{ level: 3, research: { parts: ['rifle', 'knuckles'], antidote: 'ready' } }, 4],
  ])('end.score: %j scores %i, less the 10 cards left', (position, points) => {
    const { state } = playOut({ ...position, script: [] });
    expect(scoreLines(gameOn(state.world)).reduce((sum, line) => sum + line.points, 0)).toBe(points - 10);
  });
});

describe('house rules', () => {
  rule('house.easier-night: 2 Actions, 1 Ammo and 1 less Infection each round', {
    houseRules: ['easier-night'],
    infection: 1,
    events: [{ actions: 1 }],
    script: [
      endPhase(),
      see({ actions: 4, ammo: 1, infection: 0 }),
      endPhase(),
      see({ actions: 3, ammo: 2, infection: 0 }),
    ],
  });
  test('house.word-gets-around: a face-down rumor on each above-ground #2, and only with Rumor Mill', () => {
    const hidden = (setup) =>
      Object.values(table({ level: 4, ...setup }).rumors?.out ?? {})
        .map(({ is, on }) => `${is} ${on}`)
        .toSorted();
    expect(hidden({ modules: ['rumors'], houseRules: ['word-gets-around'] })).toEqual(
      TRACKS.map((track) => `hidden ${track}-2`),
    );
    expect(hidden({ modules: ['rumors'] })).toEqual([]);
    expect(hidden({ houseRules: ['word-gets-around'] })).toEqual([]);
  });
});

describe('two to four players', () => {
  test.each([2, 3, 4])('players.heroes: %i players have 4 Heroes and own one each', (players) => {
    const world = table({ players });
    const heroes = world.units.filter(({ role }) => role === 'hero').map(({ id }) => id);
    expect(heroes).toHaveLength(4);
    expect(heroes).toEqual(expect.arrayContaining(world.owners));
    expect(new Set(world.owners).size).toBe(players);
  });
  test('players.heroes: a player whose Hero is buried takes over an unowned one', () => {
    const { state } = playOut({
      players: 2,
      units: {
        [MAYOR]: { at: 'center', hits: 1 },
        [HUNT]: 'center',
        [PIAZZA]: 'center',
        [BAUER]: 'center',
        a: civilians('center'),
      },
      events: [{ eat: 1 }],
      script: [endPhase(MAYOR, 'cemetery', HUNT, 'a', BAUER)],
    });
    expect(state.world.owners).toEqual([BAUER, HUNT]);
  });
  test("action.pay: Event Actions go first, then the acting player's own", () => {
    const step = (to) => ({ do: { type: 'move', unit: 'a', to, player: 1 } });
    const left = (...script) =>
      playOut({
        players: 3,
        units: { a: civilians('center') },
        events: [{ actions: 1 }],
        script: [endPhase(), ...script],
      }).state.world.playerActions;
    expect(left(step('forest-0'))).toEqual([true, true, true]);
    expect(left(step('forest-0'), step('center'))).toEqual([true, false, true]);
  });
  // Double Chaos carries Move, and activates every track but the highway. BRAINS! carries Place.
  const pressed = { events: ['double-chaos-green'], supplies: 1, dice: [6, 6] };
  const column = { big: zed('highway-6', 9, 4), mid: zed('highway-4', 6, 3), near: zed('highway-2', 6, 3) };
  const at = (big, mid, near) =>
    see({ big: { at: `highway-${big}` }, mid: { at: `highway-${mid}` }, near: { at: `highway-${near}` } });
  rule('players.pressure: none alone', { ...pressed, units: column, script: [endPhase(), at(6, 4, 2)] });
  rule('players.pressure: Move takes the strongest mob', {
    ...pressed,
    players: 2,
    units: column,
    script: [endPhase(), at(5, 4, 2)],
  });
  rule('players.pressure: then another, the nearer of equals', {
    ...pressed,
    players: 3,
    units: column,
    script: [endPhase(), at(5, 4, 1)],
  });
  rule('players.pressure: a mob that cannot move is passed over', {
    ...pressed,
    players: 2,
    units: { ...column, big: zed('highway-5', 9, 4), other: zed('highway-4', 2, 1) },
    script: [endPhase(), see({ big: { at: 'highway-5' }, mid: { at: 'highway-3' } })],
  });
  rule('players.pressure: Place fills the track with the fewest Zeds, once for each further player', {
    players: 3,
    events: ['brains-1'],
    units: {
      w: zed('forest-6'),
      x: zed('forest-6'),
      y: zed('mountain-6'),
      z: zed('mountain-6'),
      u: zed('suburbs-6'),
      v: zed('suburbs-6'),
    },
    script: [endPhase(), see({ 'zeds.highway-6': 2, 'zeds.forest-6': 0 })],
  });
});
