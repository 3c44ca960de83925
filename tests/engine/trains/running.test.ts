import { describe, expect, test } from 'vitest';
import { checkSetup, createGame, summarize } from '../../../src/engine/app';
import {
  ability,
  activating,
  barricade,
  CARGO,
  carry,
  civilians,
  drive,
  EXPRESS,
  endPhase,
  ferry,
  forage,
  give,
  HUNT,
  homeward,
  KINGMAN,
  MAYOR,
  move,
  PIAZZA,
  refugees,
  refused,
  reveal,
  rule,
  SCHMIDT,
  see,
  shoot,
  turn,
  villagers,
  WILSON,
  zed,
} from '../steps';

describe('modules.setup and train.setup', () => {
  test.each([[[]], [['trains']], [['rumors']], [['trains', 'rumors']]])(
    'the modules %j are in, and no other',
    (modules) => {
      const { units, rumors } = summarize(createGame({ level: 2, modules, seed: 1 }));
      const ready = modules.includes('trains')
        ? expect.objectContaining({ at: 'center', side: 'departure' })
        : undefined;
      expect([units[CARGO], units[EXPRESS]]).toEqual([ready, ready]);
      expect(Object.values(rumors)).toEqual(modules.includes('rumors') ? Array(16).fill('stack') : []);
    },
  );
  test('there is no game below Level II', () => {
    expect(checkSetup({ level: 1, modules: ['trains'] })).not.toBeNull();
  });
  rule("a module's actions are refused without it", {
    modules: [],
    actions: 1,
    units: { [HUNT]: 'center' },
    script: [refused(drive(CARGO, 'forest-1'), 'modules.setup'), refused(reveal(HUNT), 'modules.setup')],
  });
});

describe('train.unit', () => {
  rule('a train does not walk, shoot, Forage, build, ferry or hold an item', {
    actions: 3,
    supplies: 5,
    ammo: 5,
    units: { [EXPRESS]: 'suburbs-0', [HUNT]: 'suburbs-0', z: zed('suburbs-1') },
    markers: { 'suburbs-1': ['destroyed-bridge'] },
    rumors: { 'zeds-siren': `held:${HUNT}` },
    script: [
      ...[move(EXPRESS, 'center'), shoot(EXPRESS, 'z'), forage(EXPRESS), barricade(EXPRESS), ferry(EXPRESS)].map(
        (step) => refused(step, 'train.unit'),
      ),
      refused(give('zeds-siren', EXPRESS), 'rumor.attach'),
      refused(drive(HUNT, 'center'), 'train.unit'),
    ],
  });
  rule('a train leaves room for two fighters', {
    actions: 1,
    units: { [CARGO]: 'forest-0', a: civilians('forest-0'), b: civilians('center') },
    script: [move('b', 'forest-0'), see({ b: { at: 'forest-0' } })],
  });
  rule("a train earns an Event card's reward for holding a space", {
    units: { [EXPRESS]: 'mountain-2' },
    events: ['campground-ammo'],
    dice: [6],
    script: [endPhase(), endPhase(), see({ ammo: 2 })],
  });
  rule('hunger passes over a train', {
    units: { [CARGO]: 'center', a: civilians('center') },
    events: [{ eat: 1 }],
    script: [endPhase(CARGO), see({ a: { hits: 1 }, [CARGO]: { hits: 0 } })],
  });
  rule('a blast neither hits nor moves a train, and it may drive out of the No Entry', {
    units: { [EXPRESS]: homeward('mountain-4'), a: civilians('mountain-4') },
    events: ['mine-blast'],
    script: [
      endPhase(),
      endPhase(),
      see({ [EXPRESS]: { at: 'mountain-4', hits: 0 }, a: { at: 'mountain-3', hits: 1 } }),
      drive(EXPRESS, 'mountain-1'),
    ],
  });
  rule('Rousing Speech gives a train in town an Action of its own', {
    units: { [MAYOR]: 'center', [CARGO]: 'center', [EXPRESS]: 'mountain-1' },
    script: [
      ability(MAYOR, 'rousing-speech'),
      refused(turn(EXPRESS), 'train.cost'),
      drive(CARGO, 'forest-3'),
      see({ supplies: 3 }),
      refused(turn(CARGO), 'train.cost'),
    ],
  });
  rule('a train alone protects neither Refugees nor Villagers', {
    units: { [CARGO]: 'forest-4', r: refugees('forest-4'), v: villagers('forest-4'), z: zed('forest-5') },
    events: activating('forest'),
    script: [endPhase('cemetery'), see({ r: { at: 'cemetery' }, v: { is: 'refugees', at: 'forest-3' }, infection: 2 })],
  });
});

describe('train.line', () => {
  for (const [train, own, others] of [
    [CARGO, ['forest', 'highway'], ['mountain', 'suburbs']],
    [EXPRESS, ['mountain', 'suburbs'], ['forest', 'highway']],
  ]) {
    for (const track of own) {
      rule(`${train} runs the whole ${track} track but for its Start space`, {
        level: 4,
        actions: 1,
        units: { [train]: 'center' },
        script: [
          ...[...others.map((other) => `${other}-0`), 'tunnel-0', 'hospital', `${track}-start`].map((to) =>
            refused(drive(train, to), 'train.line'),
          ),
          drive(train, `${track}-6`),
          see({ [train]: { at: `${track}-6` }, actions: 0 }),
        ],
      });
    }
  }
  rule("Wilson's back ways are not for trains", {
    level: 4,
    actions: 1,
    units: { [CARGO]: 'forest-2', [WILSON]: 'forest-2' },
    script: [refused(drive(CARGO, 'mountain-2'), 'train.line')],
  });
});

describe('train.cost', () => {
  rule('each move costs 1 Action and covers at least a space', {
    actions: 2,
    units: { [CARGO]: 'center' },
    script: [
      drive(CARGO, 'forest-0'),
      refused(drive(CARGO, 'forest-0'), 'train.cost'),
      drive(CARGO, 'forest-5'),
      see({ actions: 0 }),
      refused(drive(CARGO, 'forest-6'), 'train.cost'),
    ],
  });
  rule('in the PRFN phase each move and turn costs 1 Refugee Movement, and never an Action', {
    phase: 'prfn',
    refugeeMoves: 3,
    actions: 2,
    units: { [CARGO]: 'center' },
    script: [
      drive(CARGO, 'forest-1'),
      drive(CARGO, 'forest-2'),
      turn(CARGO),
      see({ refugeeMoves: 0, actions: 2 }),
      refused(drive(CARGO, 'center'), 'train.cost'),
    ],
  });
  rule('Refugee Movements need not be spent on a train, and are lost', {
    phase: 'prfn',
    refugeeMoves: 2,
    units: { [CARGO]: 'center' },
    script: [endPhase(), see({ phase: 'action', refugeeMoves: 0 }), refused(drive(CARGO, 'forest-1'), 'train.cost')],
  });
  rule("a passenger's own Action does not drive the train", {
    units: { [CARGO]: 'center', [SCHMIDT]: 'center' },
    script: [ability(SCHMIDT, 'initiative'), refused(carry(CARGO, 'forest-1', [SCHMIDT]), 'train.cost')],
  });
  rule('No Surface Moves stops trains in the Action Phase only', {
    level: 4,
    supplies: 2,
    units: { [CARGO]: 'center' },
    events: ['no-surface-moves'],
    script: [
      endPhase(),
      drive(CARGO, 'forest-1'),
      endPhase(),
      refused(drive(CARGO, 'forest-2'), 'no-surface-moves'),
      turn(CARGO),
    ],
  });
  rule('Mountain Downpour closes the mountain line', {
    actions: 3,
    units: { [EXPRESS]: 'center', r: refugees('forest-0') },
    stories: ['mountain-downpour'],
    script: [
      move('r', 'center', 'forest'),
      refused(drive(EXPRESS, 'mountain-4'), 'mountain-downpour'),
      drive(EXPRESS, 'suburbs-2'),
    ],
  });
});

describe('train.direction, train.turn and train.center', () => {
  rule('Departure runs outward only, Arrival inward only', {
    actions: 3,
    units: { [CARGO]: 'forest-2', [EXPRESS]: homeward('mountain-2') },
    script: [
      refused(drive(CARGO, 'forest-1'), 'train.direction'),
      refused(drive(CARGO, 'center'), 'train.direction'),
      refused(drive(EXPRESS, 'mountain-3'), 'train.direction'),
      drive(EXPRESS, 'mountain-0'),
      see({ [EXPRESS]: { side: 'arrival' } }),
    ],
  });
  rule('a turn costs 1 Action, either way', {
    actions: 2,
    units: { [CARGO]: 'forest-2' },
    script: [
      turn(CARGO),
      see({ [CARGO]: { side: 'arrival' }, actions: 1 }),
      turn(CARGO),
      see({ [CARGO]: { side: 'departure' }, actions: 0 }),
      refused(turn(CARGO), 'train.cost'),
    ],
  });
  rule('on Chaos a train turns to Departure but not to Arrival, and never in Town Center', {
    actions: 3,
    units: { [CARGO]: homeward('forest-3'), [EXPRESS]: 'center' },
    markers: { 'forest-3': ['chaos'] },
    script: [turn(CARGO), refused(turn(CARGO), 'train.turn'), refused(turn(EXPRESS), 'train.turn')],
  });
  rule('Town Center ends the move and turns the train for free, ready for its other track', {
    actions: 2,
    units: { [CARGO]: homeward('forest-5'), [HUNT]: 'forest-5' },
    script: [
      refused(drive(CARGO, 'highway-0')),
      carry(CARGO, 'center', [HUNT]),
      see({ [CARGO]: { side: 'departure' }, actions: 1 }),
      drive(CARGO, 'highway-1'),
      see({ [HUNT]: { at: 'center' } }),
    ],
  });
});

describe('train.station', () => {
  const stock = { actions: 1, supplies: 5, ammo: 5, infection: 5 };
  for (const [train, to, bonus] of [
    [EXPRESS, 'suburbs-4', { infection: 1 }],
    [CARGO, 'forest-3', { supplies: 8 }],
    [EXPRESS, 'mountain-4', { ammo: 7 }],
    [CARGO, 'highway-3', { actions: 2 }],
    [EXPRESS, 'mountain-2', {}],
  ]) {
    rule(`${to} pays ${JSON.stringify(bonus)} and nothing else`, {
      ...stock,
      units: { [train]: 'center' },
      script: [drive(train, to), see({ ...stock, actions: 0, ...bonus })],
    });
  }
  rule('passing, arriving homeward, turning and staying earn nothing', {
    actions: 4,
    units: { [CARGO]: 'center' },
    script: [
      drive(CARGO, 'forest-4'),
      turn(CARGO),
      drive(CARGO, 'forest-3'),
      turn(CARGO),
      endPhase(),
      see({ supplies: 0 }),
    ],
  });
  rule('every arrival pays, Chaos or not', {
    actions: 5,
    units: { [CARGO]: homeward('forest-3') },
    markers: { 'forest-3': ['chaos'] },
    script: [drive(CARGO, 'center'), drive(CARGO, 'forest-3'), see({ supplies: 3 })],
  });
  rule('a shuttle earns the bonus twice in a round', {
    actions: 4,
    units: { [CARGO]: 'center' },
    script: [
      drive(CARGO, 'forest-3'),
      turn(CARGO),
      drive(CARGO, 'center'),
      drive(CARGO, 'forest-3'),
      see({ supplies: 6 }),
    ],
  });
  rule('the bonus comes before the fight, and Infection stops at 0', {
    actions: 1,
    infection: 2,
    units: { [EXPRESS]: 'center', a: civilians('center'), z: zed('suburbs-4') },
    dice: [6, 6],
    script: [carry(EXPRESS, 'suburbs-4', ['a']), see({ infection: 1 })],
  });
  rule('Supplies stop at 20, but the Action track has no limit', {
    actions: 30,
    supplies: 19,
    units: { [CARGO]: 'center' },
    script: [
      drive(CARGO, 'forest-3'),
      turn(CARGO),
      drive(CARGO, 'center'),
      drive(CARGO, 'highway-3'),
      see({ supplies: 20, actions: 28 }),
    ],
  });
  rule("Actions earned in the PRFN phase join the card's and the player's", {
    units: { [CARGO]: 'center' },
    events: [{ refugeeMoves: 1, actions: 3 }],
    script: [endPhase(), drive(CARGO, 'highway-3'), endPhase(), see({ phase: 'action', actions: 6 })],
  });
});

describe('what stops a train', () => {
  for (const [id, foe] of [
    ['z', zed('forest-2')],
    ['looters', 'forest-2'],
    ['infected-vermin', 'forest-2'],
  ]) {
    rule(`train.zeds-stop: it enters the space of ${id} but does not pass`, {
      actions: 1,
      units: { [CARGO]: 'center', [id]: foe },
      script: [
        refused(drive(CARGO, 'forest-3'), 'train.zeds-stop'),
        drive(CARGO, 'forest-2'),
        see({ [id]: { at: 'forest-2', hits: 0 }, infection: 0 }),
      ],
    });
  }
  rule('train.zeds-stop: also on the way home', {
    actions: 1,
    units: { [CARGO]: homeward('forest-5'), z: zed('forest-2') },
    script: [refused(drive(CARGO, 'center'), 'train.zeds-stop'), drive(CARGO, 'forest-2')],
  });
  rule('train.pinned: it is cited before any other rule, on either side', {
    units: { [CARGO]: 'forest-3', z: zed('forest-3'), [EXPRESS]: homeward('mountain-1'), y: zed('mountain-1') },
    markers: { 'forest-3': ['chaos'] },
    script: [turn(CARGO), drive(CARGO, 'mountain-0'), turn(EXPRESS), drive(EXPRESS, 'center')].map((step) =>
      refused(step, 'train.pinned'),
    ),
  });
  rule('train.pinned: Looters do not pin, and killing the Zed frees the train', {
    actions: 4,
    ammo: 1,
    dice: [6, 6],
    units: {
      [CARGO]: 'forest-2',
      z: zed('forest-2', 5, 3, { hits: 5 }),
      a: civilians('forest-1'),
      [EXPRESS]: 'mountain-1',
      looters: 'mountain-1',
    },
    script: [turn(EXPRESS), drive(EXPRESS, 'center'), shoot('a', 'z'), drive(CARGO, 'forest-3'), see({ supplies: 3 })],
  });
  rule('train.no-entry: neither in nor past', {
    actions: 1,
    units: { [CARGO]: 'center' },
    markers: { 'forest-2': ['no-entry'] },
    script: [
      refused(drive(CARGO, 'forest-2'), 'train.no-entry'),
      refused(drive(CARGO, 'forest-3'), 'train.no-entry'),
      drive(CARGO, 'forest-1'),
    ],
  });
  rule('train.chaos: it leaves Chaos with passengers, and runs through more', {
    actions: 1,
    units: { [CARGO]: homeward('forest-4'), a: civilians('forest-4') },
    markers: { 'forest-4': ['chaos'], 'forest-3': ['chaos'] },
    script: [carry(CARGO, 'forest-1', ['a']), see({ a: { at: 'forest-1' } })],
  });
  rule('train.bridge: closed while down, and no stop once it is a Ferry', {
    actions: 2,
    units: { [EXPRESS]: 'suburbs-0', a: civilians('suburbs-0') },
    markers: { 'suburbs-1': ['destroyed-bridge'] },
    script: [
      refused(drive(EXPRESS, 'suburbs-1'), 'train.bridge'),
      refused(drive(EXPRESS, 'suburbs-2'), 'train.bridge'),
      ferry('a'),
      carry(EXPRESS, 'suburbs-2', ['a']),
      see({ a: { at: 'suburbs-2' } }),
    ],
  });
  rule('train.bridge: a train caught on the fallen bridge may leave', {
    actions: 1,
    units: { [EXPRESS]: 'suburbs-1' },
    markers: { 'suburbs-1': ['destroyed-bridge'] },
    script: [drive(EXPRESS, 'suburbs-2'), see({ [EXPRESS]: { at: 'suburbs-2' } })],
  });
});

describe('train.cover', () => {
  // Civilians 2 against Zeds 6 start in the leftmost column.
  const defence = (at, from, more = {}) => ({ [CARGO]: at, a: civilians(at, 2, 1), z: zed(from, 6, 3), ...more });
  const attacked = { events: activating('forest'), dice: [6, 6], script: [endPhase()] };
  rule('1 shift on open ground', { ...attacked, units: defence('forest-2', 'forest-3'), columns: ['Zeds x2'] });
  rule('on top of a named space', { ...attacked, units: defence('forest-3', 'forest-4'), columns: ['Zeds ahead'] });
  rule('on top of the best Terrain only', {
    ...attacked,
    units: defence('forest-3', 'forest-4'),
    markers: { 'forest-3': ['barricade'] },
    columns: ['Equal'],
  });
  rule('on top of the Stronghold', {
    ...attacked,
    units: defence('forest-3', 'forest-4'),
    markers: { 'forest-3': ['stronghold'] },
    columns: ['Players ahead'],
  });
  rule('not from the next space', {
    ...attacked,
    units: defence('forest-2', 'forest-3', { [CARGO]: 'forest-1' }),
    columns: ['Zeds x3'],
  });
  rule('both trains count in a last defence of Town Center', {
    ...attacked,
    level: 3,
    units: { [CARGO]: 'center', [EXPRESS]: 'center', 'clarion-courier': 'center', z: zed('forest-0') },
    columns: ['Players ahead'],
  });
  rule('against Looters too', {
    ...attacked,
    events: [],
    units: { [CARGO]: 'forest-1', a: civilians('forest-1', 2, 1), looters: 'forest-2' },
    columns: ['Zeds x2'],
  });
  rule('nothing for an attacker', {
    actions: 1,
    units: { [CARGO]: 'forest-2', z: zed('forest-2', 4, 2), a: civilians('forest-1') },
    dice: [6, 6],
    script: [move('a', 'forest-2')],
    columns: ['Equal'],
  });
  rule('Leapers cancel it', {
    ...attacked,
    units: { [CARGO]: 'forest-3', a: civilians('forest-3'), leapers: 'forest-4' },
    columns: ['Equal'],
  });
  rule('a night attack cancels it', {
    units: { [EXPRESS]: 'mountain-2', a: civilians('mountain-2'), z: zed('mountain-3', 4, 2) },
    events: ['mountain-night-attack'],
    dice: [6, 6, 6, 6, 6],
    script: [endPhase()],
    columns: ['Equal'],
  });
  rule('it counts in an ambush', {
    units: { [CARGO]: 'forest-2', a: civilians('forest-2') },
    events: ['ambush-from-below'],
    stories: [{ track: 'forest' }],
    dice: [6, 6, 6, 6],
    script: [endPhase()],
    columns: ['Players ahead'],
  });
});

describe('train.no-retreat and train.destroyed', () => {
  rule('the defenders retreat, the train stays, and the Zeds wreck it only as they move on', {
    units: { [CARGO]: 'forest-2', a: civilians('forest-2'), z: zed('forest-3', 8, 4) },
    events: [{ zeds: ['forest'] }, {}, { zeds: ['forest'] }],
    dice: [3, 4],
    actions: 1,
    script: [
      endPhase(),
      see({ a: { at: 'forest-1' }, [CARGO]: { at: 'forest-2' } }),
      move('a', 'center'),
      endPhase(),
      see({ [CARGO]: { at: 'forest-2' } }),
      endPhase(),
      see({ [CARGO]: { at: 'gone' } }),
      refused(drive(CARGO, 'forest-3')),
    ],
  });
  rule('Zeds that retreat do it no harm', {
    actions: 1,
    units: { [CARGO]: 'forest-2', z: zed('forest-2'), a: civilians('forest-1') },
    dice: [6, 6],
    script: [move('a', 'forest-2'), see({ z: { at: 'forest-3' }, [CARGO]: { at: 'forest-2' } })],
  });
  for (const id of ['infected-vermin', 'giants']) {
    rule(`${id} wreck it like any Zed`, {
      units: { [CARGO]: 'forest-2', [id]: 'forest-2' },
      events: activating('forest'),
      script: [endPhase(), see({ [CARGO]: { at: 'gone' } })],
    });
  }
  rule('Wolf Zeds arrive and wreck it in one activation', {
    units: { [CARGO]: 'forest-2', 'wolf-zeds': 'forest-3' },
    events: activating('forest'),
    script: [endPhase(), see({ [CARGO]: { at: 'gone' }, 'wolf-zeds': { at: 'forest-1' } })],
  });
  rule('so do Berserkers who beat its guard', {
    units: { [CARGO]: 'forest-2', [PIAZZA]: 'forest-2', berserkers: 'forest-3' },
    events: activating('forest'),
    dice: [1, 1],
    script: [endPhase('cemetery'), see({ [CARGO]: { at: 'gone' }, berserkers: { at: 'forest-1' } })],
  });
  rule('a Zed that slips outward in the Mountain Downpour does it no harm', {
    actions: 1,
    units: { [EXPRESS]: 'mountain-1', z: zed('mountain-1'), r: refugees('forest-0') },
    stories: ['mountain-downpour'],
    dice: [6],
    script: [move('r', 'center', 'forest'), see({ z: { at: 'mountain-2' }, [EXPRESS]: { at: 'mountain-1' } })],
  });
  rule('Looters leave it alone', {
    units: { [CARGO]: 'forest-2', looters: 'forest-2' },
    script: [endPhase(), see({ [CARGO]: { at: 'forest-2' }, looters: { at: 'forest-1' } })],
  });
  rule("Pickles's Bark saves it", {
    units: { [CARGO]: 'forest-2', pickles: 'forest-2', z: zed('forest-2') },
    events: activating('forest'),
    dice: [4],
    script: [endPhase(), see({ [CARGO]: { at: 'forest-2' } })],
  });
  rule("Kingman's Perimeter saves it", {
    units: { [CARGO]: 'forest-2', [KINGMAN]: 'forest-0', z: zed('forest-2') },
    events: activating('forest'),
    dice: [5],
    script: [endPhase(), see({ [CARGO]: { at: 'forest-2' } })],
  });
  rule('a Zed that the Ancient Cemetery kills as it leaves still wrecks it', {
    units: { [CARGO]: 'forest-2', z: zed('forest-2', 5, 3, { hits: 4 }) },
    rumors: { 'ancient-cemetery': 'placed:forest-2' },
    events: activating('forest'),
    script: [endPhase(), see({ [CARGO]: { at: 'gone' }, z: { at: 'gone' } })],
  });
  rule('it does not fall back with Captain Piazza', {
    actions: 1,
    ammo: 1,
    units: { [CARGO]: 'forest-2', [PIAZZA]: 'forest-2', z: zed('forest-3') },
    dice: [1, 1],
    script: [
      shoot(PIAZZA, 'z', 'fall-back', CARGO),
      see({ [PIAZZA]: { at: 'forest-1' }, [CARGO]: { at: 'forest-2' } }),
    ],
  });
});

describe('train.order', () => {
  rule('1 Chaos marker a round, for 1 Infection, and not beside Zeds', {
    units: { [CARGO]: 'forest-3', [EXPRESS]: 'mountain-4', z: zed('mountain-4') },
    markers: { 'forest-3': ['chaos', 'chaos'], 'mountain-4': ['chaos'] },
    script: [
      endPhase(),
      see({ 'markers.forest-3': ['chaos'], 'markers.mountain-4': ['chaos'], infection: 1, chaosPool: 8 }),
    ],
  });
});
