import { describe, expect, test } from 'vitest';
import {
  applyAction,
  checkSetup,
  createGame,
  readState,
  scenarioGame,
  scenarioOf,
  viewOf,
} from '../../../src/engine/app';
import { act, cannotMove, civilians, endPhase, move, playAndCheck, refugees, shoot, zed } from '../cards/kit';

const MODULES = ['expansion-1', 'expansion-2'];
const rule = (title, spec) => test(title, () => playAndCheck({ level: 3, modules: MODULES, actions: 4, ...spec }));
const use = (unit, ability, ...choose) => act({ type: 'use-ability', unit, ability }, ...choose);
const cannotUse = (unit, ability) => ({ refuse: { type: 'use-ability', unit, ability } });
const [MAY, LEE, CARTER, BETTY, CHESS, PIAZZA] = [
  'may-hauser',
  'general-lee',
  'big-wheels-carter',
  'betty-bolivar',
  'chess-club',
  'captain-piazza',
];

describe('May Hauser', () => {
  rule('in town she may save any Ammo that is spent', {
    ammo: 3,
    units: { [MAY]: { at: 'center' }, c: civilians('forest-1'), z: zed('forest-2') },
    dice: [1, 1, 5, 1, 1, 4],
    script: [shoot('c', 'z'), { expect: { ammo: 3 } }, shoot('c', 'z')],
    ends: { ammo: 2 },
  });
  rule('out of town she does not; her first shot is free, shifted, and on the best 2 of 3 dice', {
    ammo: 1,
    units: { [MAY]: { at: 'forest-1' }, z: zed('forest-2') },
    dice: [1, 3, 4, 1, 1, 1],
    script: [shoot(MAY, 'z'), { expect: { ammo: 1 } }, shoot(MAY, 'z')],
    fights: [{ strength: 3, shift: 1, extraDice: 1 }, {}],
    hits: { z: 2 },
    ends: { ammo: 0 },
  });
  rule('she adds 1 Strength to another in Hand-to-hand, and none in Gunfire', {
    ammo: 1,
    units: { [MAY]: { at: 'forest-1' }, c: civilians('forest-1'), z: zed('forest-2') },
    events: [{ zeds: ['forest'] }],
    dice: [1, 1, 6, 6],
    script: [shoot('c', 'z'), endPhase('c')],
    fights: [{ strength: 4 }, { strength: 5 }],
  });
  rule('from an office she gives a discharged fighter an Action, once a round', {
    actions: 1,
    units: { [MAY]: { at: 'center' }, c: civilians('hospital') },
    script: [
      cannotMove(MAY, 'laboratory'),
      move(MAY, 'office'),
      act({ type: 'discharge', unit: 'c' }),
      move('c', 'hospital'),
      act({ type: 'discharge', unit: 'c' }),
      cannotMove('c', 'forest-0', 'action.pay'),
    ],
  });
});

describe('General Lee', () => {
  const riding = (at, more = {}) => ({ [LEE]: { at }, [PIAZZA]: { at, mount: LEE, ...more } });

  rule('carries a Hero, who takes no room and no move of its own', {
    units: { [LEE]: { at: 'center' }, [PIAZZA]: { at: 'center' }, pickles: { at: 'center' }, c: civilians('forest-5') },
    script: [
      use(LEE, 'saddle'),
      cannotMove(PIAZZA, 'forest-0', LEE),
      move(LEE, 'forest-5'),
      cannotUse(LEE, 'dismount'),
      use(LEE, 'fleet', 'forest-2'),
      cannotUse(LEE, 'fleet'),
      use(LEE, 'dismount'),
      move(LEE, 'forest-1'),
    ],
    at: { [LEE]: 'forest-1', [PIAZZA]: 'forest-2', pickles: 'center' },
    ends: { actions: 2 },
  });
  rule('his rider attacks with 1 more Strength and no Infection, and they retreat as one', {
    units: {
      [LEE]: { at: 'forest-1' },
      'miguel-santana': { at: 'forest-1', mount: LEE },
      c: civilians('forest-1'),
      z: zed('forest-2', 9, 4),
    },
    dice: [1, 3, 4],
    script: [move(LEE, 'forest-2', 'miguel-santana'), cannotMove('miguel-santana', 'center', LEE)],
    fights: [{ fighter: 'miguel-santana', strength: 7 }],
    at: { [LEE]: 'forest-1', 'miguel-santana': 'forest-1' },
    ends: { infection: 0 },
  });
  rule('he may bolt with his rider to a space with room for one', {
    units: { ...riding('forest-2'), c: civilians('forest-1'), z: zed('forest-3') },
    events: [{ zeds: ['forest'] }],
    script: [endPhase('bolt'), cannotMove(PIAZZA, 'forest-0', LEE)],
    at: { [LEE]: 'forest-1', [PIAZZA]: 'forest-1', z: 'forest-2' },
    fights: [],
  });
  rule('he does not bolt from a third fighter', {
    units: { [LEE]: { at: 'forest-2' }, c: civilians('forest-2'), z: zed('forest-3') },
    events: [{ zeds: ['forest'] }],
    dice: [6, 6],
    script: [endPhase('bolt', LEE)],
    fights: [{ fighter: LEE }],
    ends: { infection: 0 },
  });
  rule('alone he shuns Chaos and the tunnel', {
    level: 4,
    units: { [LEE]: { at: 'center' }, [PIAZZA]: { at: 'center' } },
    markers: { 'forest-1': ['chaos'] },
    script: [
      cannotMove(LEE, 'forest-1', LEE),
      cannotMove(LEE, 'tunnel-0', LEE),
      use(LEE, 'saddle'),
      move(LEE, 'tunnel-1'),
      move(LEE, 'forest-1'),
    ],
    at: { [PIAZZA]: 'forest-1' },
  });
  rule('he sets a hurt rider down in the Hospital', {
    units: riding('forest-4', { hits: 1 }),
    script: [move(LEE, 'center', 'hospital')],
    at: { [LEE]: 'center', [PIAZZA]: 'hospital' },
    hits: { [PIAZZA]: 1 },
    ends: { actions: 3, infection: 0, [`units.${PIAZZA}.coma`]: false },
  });
  rule('or does so standing there, for an Action', {
    units: riding('center', { hits: 1 }),
    script: [cannotMove(LEE, 'hospital', LEE), use(LEE, 'hospital-run')],
    at: { [PIAZZA]: 'hospital' },
    ends: { actions: 3 },
  });
  test('a position keeps the rider in the saddle, and refuses one who cannot ride', () => {
    const setup = { level: 2, modules: MODULES };
    const state = scenarioGame({ setup, position: { units: riding('forest-1') } });
    expect(viewOf(state).pieces.find(({ id }) => id === PIAZZA)).toMatchObject({
      mount: LEE,
      status: ['Riding General Lee'],
    });
    expect(JSON.stringify(scenarioOf(state))).toContain(`"mount":"${LEE}"`);
    const units = { [LEE]: { at: 'center' }, pickles: { at: 'center', mount: LEE } };
    expect(() => scenarioGame({ setup, position: { units } })).toThrow('cannot ride');
  });
});

describe('Carter', () => {
  test('starts on the Start space that the players pick', () => {
    const heroes = [CARTER, 'sheriff-hunt', 'deputy-schmidt', PIAZZA, 'riot-police'];
    const state = createGame({ level: 4, modules: MODULES, heroes });
    expect(state.decision.options).toEqual(['forest-start', 'mountain-start', 'highway-start', 'suburbs-start']);
    expect(readState(JSON.parse(JSON.stringify(state)))).toMatchObject({ ok: true, rolledBack: false });
    const { world } = applyAction(state, { type: 'choose', option: 'highway-start' }).state;
    expect(world.units.find(({ id }) => id === CARTER).at).toBe('highway-start');
    expect(checkSetup({ level: 2, modules: MODULES, heroes }).message).toContain('higher level');
    expect(checkSetup({ level: 4, modules: [], heroes }).message).toContain('no Hero');
  });
  rule('stops in Town Center to deliver, once, and reloads on a Start space', {
    actions: 9,
    units: { [CARTER]: { at: 'forest-1' }, z: zed('highway-start') },
    markers: { 'highway-1': ['chaos'] },
    script: [
      cannotMove(CARTER, 'highway-0', CARTER),
      move(CARTER, 'center'),
      cannotMove(CARTER, 'hospital', CARTER),
      cannotUse(CARTER, 'reload'),
      move(CARTER, 'forest-0'),
      move(CARTER, 'highway-3'),
      { expect: { supplies: 5, ammo: 3 } },
      move(CARTER, 'highway-start'),
      use(CARTER, 'reload'),
      move(CARTER, 'highway-2'),
      move(CARTER, 'center'),
    ],
    fights: [],
    ends: { supplies: 10, ammo: 6 },
  });
  rule('rams one mob, and must fight the next when the roll fails', {
    units: { [CARTER]: { at: 'forest-6' }, a: zed('forest-5'), b: zed('forest-5'), c: zed('forest-3') },
    dice: [4, 3, 6, 6],
    script: [move(CARTER, 'forest-1')],
    fights: [{ space: 'forest-3', attacking: true }],
    hits: { a: 1, b: 1 },
    at: { [CARTER]: 'forest-3', a: 'forest-5', c: 'forest-4' },
    ends: { infection: 0 },
  });
  rule('rams neither Looters nor under Hush', {
    event: 'hush',
    units: { [CARTER]: { at: 'forest-3' }, z: zed('forest-4'), looters: { at: 'forest-2' } },
    script: [cannotMove(CARTER, 'forest-5'), cannotMove(CARTER, 'forest-1')],
  });
  rule('is repaired once a round, and by nothing else', {
    supplies: 2,
    infection: 3,
    units: { [CARTER]: { at: 'center', hits: 3 }, 'mr-johnson': { at: 'center' } },
    script: [cannotUse('mr-johnson', 'field-dressing'), use(CARTER, 'repair', 'supplies'), cannotUse(CARTER, 'repair')],
    hits: { [CARTER]: 2 },
    ends: { supplies: 1, actions: 4, infection: 3 },
  });
  rule('loses his load when he falls', {
    modules: [...MODULES, 'rumors'],
    rumors: { 'rumors-of-our-downfall': 'hand' },
    units: { [CARTER]: { at: 'forest-1', hits: 5 }, giants: { at: 'forest-2' } },
    dice: [1, 1],
    script: [
      move(CARTER, 'forest-2', 'cemetery'),
      act({ type: 'use-rumor', rumor: 'rumors-of-our-downfall' }),
      move(CARTER, 'highway-0'),
      move(CARTER, 'center'),
    ],
    ends: { supplies: 0 },
  });
  rule('neither he, General Lee nor a rider rides a train, and he borrows no car', {
    modules: [...MODULES, 'trains'],
    hand: ['borrowed-vehicle'],
    units: {
      [CARTER]: { at: 'center' },
      [LEE]: { at: 'center' },
      [PIAZZA]: { at: 'center', mount: LEE },
      'wh-cargo': { at: 'center' },
    },
    script: [
      ...[CARTER, LEE, PIAZZA].map((unit) => ({
        refuse: { type: 'move-train', train: 'wh-cargo', to: 'forest-1', passengers: [unit] },
        rule: 'train.no-ride',
      })),
      { refuse: { type: 'play-card', card: 'borrowed-vehicle' } },
    ],
  });
});

describe('Betty Bolivar', () => {
  rule('meets any Zeds in the last column, and Terrain does not count', {
    units: { [BETTY]: { at: 'forest-0', hits: 1 }, giants: { at: 'forest-1' } },
    events: [{ zeds: ['forest'] }],
    dice: [6, 6],
    script: [endPhase()],
    fights: [{ startColumn: 5, column: 5, shifts: [] }],
  });
  rule('a Keep card and the Super Weapon count, a Leader does not', {
    hand: ['bulldozer'],
    research: { parts: ['knuckles'] },
    units: { [BETTY]: { at: 'forest-1' }, z: zed('forest-2', 9, 4, { markers: ['leader'] }) },
    dice: [6, 6],
    script: [move(BETTY, 'forest-2', 'bulldozer')],
    fights: [{ startColumn: 6, shift: 3 }],
  });
  rule('fights Looters with her own Strength', {
    units: { [BETTY]: { at: 'forest-1' }, looters: { at: 'forest-2' } },
    dice: [6, 6],
    script: [move(BETTY, 'forest-2')],
    fights: [{ startColumn: 1 }],
  });
  rule('after a win she goes for the next Zeds toward town, until No Entry', {
    units: {
      [BETTY]: { at: 'forest-6' },
      a: zed('forest-5', 5, 3, { hits: 3 }),
      b: zed('forest-4', 5, 3, { hits: 3 }),
      c: zed('forest-3'),
    },
    markers: { 'forest-4': ['chaos'], 'forest-3': ['no-entry'] },
    dice: [6, 6, 6, 6],
    script: [move(BETTY, 'forest-5')],
    at: { [BETTY]: 'forest-4', a: 'gone', b: 'gone' },
    ends: { infection: 2, actions: 3 },
  });
  rule('keeps the higher of two dice to be saved', {
    units: { [BETTY]: { at: 'forest-1' }, z: zed('forest-2') },
    dice: [1, 1, 1, 4],
    script: [move(BETTY, 'forest-2', 'roll')],
    at: { [BETTY]: 'hospital' },
  });
});

describe('the Chess Club', () => {
  for (const [die, actions] of [
    [2, 3],
    [3, 4],
  ])
    rule(`a ${die} against 2 Event Actions leaves ${actions} Actions in all`, {
      units: { [CHESS]: { at: 'center' } },
      events: [{ actions: 2 }],
      dice: [die],
      script: [endPhase()],
      ends: { actions },
    });
  test.each([
    [0, 4],
    [2, 2],
  ])('with %i Hits and 3 Refugees in the Camp, its Strength is %i', (hits, strength) => {
    const units = {
      [CHESS]: { at: 'center', hits },
      a: refugees('camp'),
      b: refugees('camp'),
      'vip-survivors': { at: 'camp' },
    };
    const state = scenarioGame({ setup: { level: 2, modules: MODULES }, position: { units } });
    expect(viewOf(state).pieces[0].strength).toBe(strength);
  });
});
