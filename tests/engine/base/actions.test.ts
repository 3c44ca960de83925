import { describe, expect, test } from 'vitest';
import { viewOf } from '../../../src/engine/app';
import {
  AGEE,
  ability,
  activating,
  BAUER,
  barricade,
  civilians,
  discharge,
  endPhase,
  equip,
  ferry,
  forage,
  HUNT,
  heal,
  JOHNSON,
  move,
  pause,
  playOut,
  refugees,
  refused,
  rule,
  SCHMIDT,
  SEAVER,
  see,
  shoot,
  villagers,
  WRIGHT,
  XENO,
  zed,
} from '../steps';

describe('board.tracks', () => {
  test('the named spaces, from each Start space inward', () => {
    const { spaces } = viewOf(playOut({ level: 4, script: [] }).state);
    const letters = { start: 'S', plain: '-', named: 'N', village: 'V', town: 'T' };
    const row = (track) =>
      spaces
        .filter((space) => space.track === track)
        .toSorted((a, b) => (b.number ?? 9) - (a.number ?? 9))
        .map(({ kind }) => letters[kind])
        .join('');
    expect(['forest', 'mountain', 'highway', 'suburbs', 'tunnel'].map(row)).toEqual([
      'S--VN--T',
      'S-VN-N-T',
      'S-V-N--T',
      'S-VNV-NT',
      'SN--N-N-T',
    ]);
  });
  rule('Level II has no offices, Laboratory or tunnel', {
    actions: 1,
    units: { [SEAVER]: 'center' },
    script: ['office', 'laboratory', 'tunnel-0', 'camp', 'cemetery'].map((to) => refused(move(SEAVER, to))),
  });
  rule('only Scientists enter the 2 offices and the 1 Laboratory', {
    level: 4,
    actions: 4,
    units: { [HUNT]: 'center', [SEAVER]: 'office', [AGEE]: 'center', [WRIGHT]: 'center', [XENO]: 'center' },
    script: [
      refused(move(HUNT, 'office'), 'board.tracks'),
      refused(move(HUNT, 'laboratory'), 'board.tracks'),
      move(AGEE, 'office'),
      refused(move(WRIGHT, 'office'), 'board.stacking'),
      move(WRIGHT, 'laboratory'),
      refused(move(XENO, 'laboratory'), 'board.stacking'),
    ],
  });
  rule('the Hospital is 1 space from Town Center, and has 3 beds', {
    actions: 2,
    units: {
      a: civilians('forest-0'),
      b: civilians('forest-1'),
      c: civilians('hospital'),
      r: refugees('hospital'),
      d: civilians('center'),
    },
    script: [
      refused(move('b', 'hospital'), 'action.move'),
      move('a', 'hospital'),
      refused(move('d', 'hospital'), 'board.stacking'),
    ],
  });
});

describe('board.stacking', () => {
  rule('two fighters fill a space, but others may pass, and Refugees stay', {
    actions: 2,
    units: { a: civilians('forest-0'), b: civilians('forest-0'), c: civilians('center'), r: refugees('forest-1') },
    script: [refused(move('c', 'forest-0'), 'board.stacking'), move('c', 'forest-1'), move('r', 'forest-0')],
  });
  rule('the tunnel holds 1, but 2 on #0 and any number in the Catacombs', {
    level: 4,
    actions: 3,
    units: {
      a: civilians('tunnel-0'),
      b: civilians('tunnel-1'),
      c: civilians('tunnel-3'),
      d: civilians('tunnel-3'),
      [HUNT]: 'center',
    },
    script: [refused(move(HUNT, 'tunnel-1'), 'board.stacking'), move(HUNT, 'tunnel-0'), move(HUNT, 'tunnel-3')],
  });
});

describe('board.no-entry and board.bridge', () => {
  rule('No Entry stops a walker until the round ends', {
    actions: 1,
    units: { [HUNT]: 'center' },
    markers: { 'forest-1': ['no-entry'] },
    script: [
      refused(move(HUNT, 'forest-1'), 'board.no-entry'),
      refused(move(HUNT, 'forest-2'), 'board.no-entry'),
      endPhase(),
      move(HUNT, 'forest-2'),
    ],
  });
  const down = { markers: { 'suburbs-1': ['destroyed-bridge'] } };
  rule('a fighter beside the fallen bridge starts the Ferry, which ends a move', {
    ...down,
    actions: 4,
    units: { [HUNT]: 'center', r: refugees('suburbs-2') },
    script: [
      refused(move(HUNT, 'suburbs-1'), 'board.bridge'),
      refused(move('r', 'suburbs-1'), 'board.bridge'),
      refused(ferry(HUNT), 'board.bridge'),
      move(HUNT, 'suburbs-0'),
      ferry(HUNT),
      see({ 'markers.suburbs-1': ['ferry'], actions: 2 }),
      refused(move(HUNT, 'suburbs-2'), 'board.bridge'),
      move(HUNT, 'suburbs-1'),
      move(HUNT, 'suburbs-4'),
    ],
  });
  rule('Zeds enter the fallen bridge', {
    ...down,
    units: { z: zed('suburbs-2') },
    events: activating('suburbs'),
    script: [endPhase(), see({ z: { at: 'suburbs-1' } })],
  });
});

describe('action.pay and action.chaos', () => {
  rule('a granted Action goes first, and a unit may act again and again', {
    actions: 2,
    units: { [SCHMIDT]: 'center' },
    script: [
      ability(SCHMIDT, 'initiative'),
      move(SCHMIDT, 'forest-0'),
      see({ actions: 2 }),
      move(SCHMIDT, 'forest-1'),
      move(SCHMIDT, 'forest-2'),
      refused(move(SCHMIDT, 'forest-3'), 'action.pay'),
    ],
  });
  rule('a Character Action is once a round, and its Action does not keep', {
    units: { [SCHMIDT]: 'center' },
    script: [
      ability(SCHMIDT, 'initiative'),
      refused(ability(SCHMIDT, 'initiative'), 'action.pay'),
      endPhase(),
      move(SCHMIDT, 'forest-0'),
      refused(move(SCHMIDT, 'center'), 'action.pay'),
      ability(SCHMIDT, 'initiative'),
    ],
  });
  rule('no acting on Chaos or in a coma', {
    actions: 3,
    supplies: 5,
    ammo: 5,
    units: { [SCHMIDT]: 'forest-3', z: zed('forest-4'), [HUNT]: { at: 'hospital', coma: true } },
    markers: { 'forest-3': ['chaos'] },
    script: [
      move(SCHMIDT, 'forest-2'),
      shoot(SCHMIDT, 'z'),
      forage(SCHMIDT),
      barricade(SCHMIDT),
      ability(SCHMIDT, 'initiative'),
      move(HUNT, 'center'),
    ].map((step) => refused(step, 'action.chaos')),
  });
});

describe('action.move and action.defiant', () => {
  rule('Civilians move 2, either way and through Town Center, but never onto a Start space', {
    actions: 2,
    units: { a: civilians('forest-0'), b: civilians('forest-6') },
    script: [
      refused(move('a', 'highway-1'), 'action.move'),
      move('a', 'highway-0'),
      refused(move('b', 'forest-start'), 'action.move'),
      move('b', 'forest-4'),
      see({ actions: 0 }),
    ],
  });
  rule('Chaos, Zeds and Looters end a move', {
    actions: 1,
    units: { [HUNT]: 'center', z: zed('highway-1'), looters: 'mountain-1' },
    markers: { 'forest-1': ['chaos'] },
    script: [
      ...['forest-2', 'highway-2', 'mountain-2'].map((to) => refused(move(HUNT, to), 'action.move')),
      move(HUNT, 'forest-1'),
    ],
  });
  rule('Defiant Civilians do all but move, until they are attacked; Villagers do nothing', {
    actions: 2,
    ammo: 1,
    units: { a: civilians('forest-4', 4, 2, { defiant: true }), v: villagers('forest-4'), z: zed('forest-5', 4, 2) },
    events: activating('forest'),
    dice: [1, 1, 1, 6, 6],
    script: [
      refused(move('a', 'forest-3'), 'action.defiant'),
      refused(move('v', 'forest-3'), 'action.defiant'),
      refused(forage('v')),
      forage('a'),
      shoot('a', 'z'),
      see({ a: { defiant: true } }),
      endPhase(),
      move('a', 'forest-3'),
    ],
  });
  rule('Defiant ends also for the one who does not fight', {
    units: { a: civilians('forest-4', 2, 1, { defiant: true }), b: civilians('forest-4'), z: zed('forest-5', 4, 2) },
    events: activating('forest'),
    dice: [6, 6],
    script: [endPhase('b'), see({ a: { defiant: false } })],
  });
});

describe('action.shoot', () => {
  const GUNFIRE = [
    [[2], '0000012'],
    [[3, 4], '0000122'],
    [[5, 6], '0011223'],
    [[7], '0012233'],
    [[8, 9], '0122333'],
    [[10, 11], '1223334'],
    [[12], '2223445'],
  ];
  test.each(GUNFIRE.flatMap(([totals, row]) => totals.map((sum) => [sum, row])))(
    'a total of %i deals %s by column',
    (sum, row) => {
      const dice = [Math.ceil(sum / 2), Math.floor(sum / 2)];
      const dealt = (strength) =>
        playOut({
          actions: 1,
          ammo: 1,
          units: { z: zed('forest-0'), a: civilians('center', strength, 1) },
          dice,
          script: [shoot('a', 'z')],
        }).state.world.units[0].hits;
      expect([1, 2, 3, 4, 5, 6, 7].map(dealt).join('')).toBe(row);
    },
  );
  rule('1 Action and 1 Ammo; all Hits go on the target, which stays', {
    actions: 2,
    ammo: 1,
    units: { a: civilians('forest-1'), y: zed('forest-2'), z: zed('forest-2', 5, 3, { hits: 4 }) },
    dice: [6, 6],
    script: [
      shoot('a', 'z'),
      see({ z: { at: 'gone' }, y: { hits: 0, at: 'forest-2' }, actions: 1, ammo: 0, infection: 0 }),
      refused(shoot('a', 'y'), 'action.shoot'),
    ],
  });
  rule('not at a distance, into or out of a Start space, or at Looters', {
    actions: 1,
    ammo: 1,
    units: {
      a: civilians('forest-6'),
      x: zed('forest-start'),
      y: zed('forest-4'),
      looters: 'forest-5',
      b: civilians('highway-start'),
      z: zed('highway-6'),
    },
    script: [shoot('a', 'x'), shoot('a', 'y'), shoot('a', 'looters'), shoot('b', 'z')].map((step) =>
      refused(step, 'action.shoot'),
    ),
  });
  rule('a reduced unit shoots with its reduced Strength', {
    actions: 1,
    ammo: 1,
    units: { a: civilians('center', 4, 2, { hits: 2 }), z: zed('forest-0') },
    dice: [1, 1],
    script: [shoot('a', 'z')],
    columns: [2],
  });
});

describe('action.forage', () => {
  test.each([
    ['center', '00 00 00 10 10 01'],
    ['forest-0', '00 00 00 10 10 01'],
    ['forest-3', '00 00 00 10 10 20'],
    ['mountain-4', '00 00 00 01 01 02'],
    ['tunnel-2', '00 00 00 01 01 02'],
    ['forest-4', '00 00 00 10 10 01'],
    ['mountain-2', '00 00 00 10 10 01'],
  ])('%s yields Supplies and Ammo of %s by die', (at, yields) => {
    const find = (die) => {
      const { world } = playOut({
        level: 4,
        actions: 1,
        units: { a: civilians(at) },
        dice: [die],
        script: [forage('a', 'ammo')],
      }).state;
      return `${world.supplies}${world.ammo}`;
    };
    expect([1, 2, 3, 4, 5, 6].map(find).join(' ')).toBe(yields);
  });
  rule('a 6 in town is a choice', {
    actions: 1,
    units: { a: civilians('center') },
    dice: [6],
    script: [pause(forage('a'))],
    offers: ['supplies', 'ammo'],
  });
  rule('only on a named space', {
    actions: 1,
    units: { a: civilians('forest-1'), b: civilians('forest-start'), c: civilians('hospital') },
    script: ['a', 'b', 'c'].map((id) => refused(forage(id), 'action.forage')),
  });
  rule('a forager keeps either die, and doubles double', {
    actions: 2,
    units: { [JOHNSON]: 'mountain-2' },
    dice: [6, 4, 6, 6],
    script: [forage(JOHNSON, 'supplies'), see({ supplies: 1, ammo: 0 }), forage(JOHNSON), see({ ammo: 2 })],
  });
  rule('resources.limit: nothing passes 20', {
    actions: 1,
    supplies: 19,
    units: { a: civilians('forest-3') },
    dice: [6],
    script: [forage('a'), see({ supplies: 20 })],
  });
});

describe('action.barricade', () => {
  rule('1 Action and 2 Supplies, on a track, one to a track', {
    actions: 3,
    supplies: 5,
    units: {
      a: civilians('forest-1'),
      b: civilians('forest-4'),
      c: civilians('center'),
      d: civilians('highway-0'),
      e: civilians('mountain-0'),
    },
    script: [
      barricade('a'),
      see({ 'markers.forest-1': ['barricade'], supplies: 3, actions: 2 }),
      refused(barricade('b'), 'action.barricade'),
      refused(barricade('c'), 'action.barricade'),
      barricade('d'),
      refused(barricade('e'), 'action.barricade'),
    ],
  });
  rule('not by animals, nor on a Start space', {
    actions: 1,
    supplies: 2,
    units: { pickles: 'forest-1', a: civilians('highway-start') },
    script: [refused(barricade('pickles'), 'action.barricade'), refused(barricade('a'), 'action.barricade')],
  });
});

describe('the Hospital and the Camp', () => {
  rule('action.heal: 1 Hit and 1 Infection, once a round, in a bed', {
    actions: 3,
    infection: 3,
    units: {
      a: civilians('hospital', 4, 2, { hits: 2 }),
      b: civilians('center', 4, 2, { hits: 1 }),
      c: civilians('hospital'),
    },
    script: [
      heal('a'),
      see({ a: { hits: 1 }, infection: 2, actions: 2 }),
      ...['a', 'b', 'c'].map((id) => refused(heal(id), 'action.heal')),
      endPhase(),
      heal('a'),
      see({ a: { hits: 0 } }),
    ],
  });
  rule('action.heal: the first ends a coma, 1 Hit from death', {
    actions: 2,
    units: { a: civilians('hospital', 4, 2, { coma: true }), [HUNT]: { at: 'hospital', coma: true } },
    script: [heal('a'), heal(HUNT), see({ a: { coma: false, hits: 3 }, [HUNT]: { coma: false, hits: 1 } })],
  });
  rule('action.discharge: free; to Town Center, the Camp or the Cemetery', {
    modules: [],
    units: { a: civilians('hospital'), r: refugees('hospital'), b: civilians('hospital', 4, 2, { coma: true }) },
    script: [
      discharge('a'),
      discharge('r'),
      discharge('b'),
      see({ a: { at: 'center' }, r: { at: 'camp' }, b: { at: 'cemetery' }, infection: 1 }),
      refused(discharge('a'), 'action.discharge'),
    ],
  });
  rule('action.equip: free, once a round, for ordinary Civilians, and not with the V.I.P. Survivors', {
    units: {
      r: refugees('camp'),
      s: refugees('camp'),
      'vip-survivors': 'camp',
      a: civilians('cemetery'),
      b: civilians('cemetery'),
      c: civilians('cemetery'),
      [BAUER]: 'cemetery',
    },
    script: [
      refused(equip(BAUER), 'action.equip'),
      equip('a'),
      see({ a: { at: 'center', hits: 2 }, r: { at: 'gone' } }),
      refused(equip('b'), 'action.equip'),
      endPhase(),
      equip('b'),
      endPhase(),
      refused(equip('c'), 'action.equip'),
    ],
  });
});

describe('refugees.move and refugees.arrive', () => {
  rule('1 space an Action, out of Chaos too, never onto Zeds, and nothing else', {
    actions: 3,
    ammo: 1,
    units: { r: refugees('forest-3'), z: zed('forest-4') },
    markers: { 'forest-3': ['chaos'] },
    script: [
      refused(move('r', 'forest-4'), 'refugees.move'),
      refused(forage('r'), 'refugees.move'),
      refused(shoot('r', 'z'), 'refugees.move'),
      refused(move('r', 'forest-1')),
      move('r', 'forest-2'),
      move('r', 'forest-3'),
      see({ actions: 1 }),
    ],
  });
  rule('Town Center sends them to the Camp for good, for 1 Infection', {
    modules: [],
    actions: 2,
    units: { r: refugees('forest-0') },
    script: [
      move('r', 'center'),
      see({ r: { at: 'camp' }, infection: 1 }),
      refused(move('r', 'center'), 'refugees.arrive'),
    ],
  });
});
