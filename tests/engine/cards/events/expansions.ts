import { expect } from 'vitest';
import { act, cannotMove, civilians, endPhase, eventCard, move, refugees, shoot, wall, zed } from '../kit';

const TRAIN = 'wh-cargo';
const WITH_TRAINS = ['trains', 'expansion-1', 'expansion-2'];
const hunt = (at) => ({ 'sheriff-hunt': { at } });
const actionsLeft = (actions) => ({ expect: { actions } });
const run = (to) => ({ type: 'move-train', train: TRAIN, to });

eventCard('panic', 'a unit next to Zeds runs toward town for free, and pays for any other move', {
  units: { ...hunt('forest-4'), other: wall('forest-4'), far: wall('highway-2'), z: zed('forest-6') },
  next: [
    actionsLeft(3),
    move('sheriff-hunt', 'forest-2'),
    actionsLeft(3),
    move('sheriff-hunt', 'center'),
    move('far', 'highway-1'),
    actionsLeft(1),
    move('other', 'forest-5'),
    actionsLeft(0),
  ],
  dice: [3, 4],
});

eventCard('eager', 'units in town and on the Story track move or shoot before the Zeds, and before the Story card', {
  ammo: 2,
  stories: ['spoiled-stock'],
  units: { ...hunt('center'), gunner: civilians('forest-5'), idle: civilians('highway-1'), z: zed('forest-6') },
  choose: ['gunner', 'shoot', 'sheriff-hunt', 'mountain-2'],
  dice: [3, 4, 6, 6],
  at: { 'sheriff-hunt': 'mountain-2', idle: 'highway-1' },
  fights: [{ kind: 'gunfire', fighter: 'gunner' }, { kind: 'hand-to-hand' }],
  ends: { ammo: 0, actions: 4 },
  check: ({ events }) =>
    expect(events.filter(({ rule }) => rule === 'spoiled-stock').map(({ change }) => change)).toEqual([-2, -1]),
});

eventCard('eager', 'a train makes its free move with passengers', {
  modules: WITH_TRAINS,
  units: { ...hunt('center'), [TRAIN]: { at: 'center' } },
  choose: [TRAIN, 'sheriff-hunt', 'forest-2'],
  at: { [TRAIN]: 'forest-2', 'sheriff-hunt': 'forest-2' },
  ends: { actions: 4 },
});

eventCard('finale-all-tracks-blue', 'every track moves, and then the town has won', {
  units: { z: zed('forest-6') },
  at: { z: 'forest-5' },
  ends: { outcome: 'won' },
});

eventCard('prepared', 'the players pick the second track, and Heroes on named spaces Forage for free', {
  units: {
    ...hunt('mountain-4'),
    'deputy-schmidt': { at: 'forest-1' },
    c: civilians('center'),
    a: zed('suburbs-6'),
    b: zed('forest-6'),
  },
  choose: ['suburbs'],
  dice: [6],
  at: { a: 'suburbs-5', b: 'forest-6' },
  ends: { ammo: 2, actions: 2 },
  check: ({ events }) => expect(events.filter(({ purpose }) => purpose === 'Forage')).toHaveLength(1),
});

eventCard('denial', 'a unit next to Zeds neither moves nor shoots, and one farther off does', {
  modules: WITH_TRAINS,
  ammo: 2,
  units: { ...hunt('forest-2'), near: wall('forest-3'), [TRAIN]: { at: 'forest-3' }, z: zed('forest-5') },
  dice: [1, 1],
  next: [
    cannotMove('near', 'forest-2', 'denial'),
    { refuse: { type: 'shoot', unit: 'near', target: 'z' }, rule: 'denial' },
    { refuse: run('forest-4'), rule: 'denial' },
    act({ type: 'turn-train', train: TRAIN }),
    shoot('sheriff-hunt', 'z'),
    move('sheriff-hunt', 'forest-3'),
    cannotMove('sheriff-hunt', 'forest-2', 'denial'),
  ],
});

eventCard('get-moving', "a fighter's move out of Town Center is free, but not one through it, or a train's", {
  modules: WITH_TRAINS,
  units: { ...hunt('center'), 'deputy-schmidt': { at: 'forest-0' }, [TRAIN]: { at: 'center' } },
  first: [],
  next: [
    endPhase(),
    move('sheriff-hunt', 'highway-2'),
    actionsLeft(5),
    move('deputy-schmidt', 'highway-1'),
    act(run('forest-1')),
    actionsLeft(3),
  ],
});

eventCard('stand-alone', 'alone, only its two tracks move', {
  units: { a: zed('highway-6'), b: zed('suburbs-6'), c: zed('forest-6') },
  at: { a: 'highway-5', b: 'suburbs-5', c: 'forest-6' },
  placed: [],
});

eventCard('hush', 'only Start spaces empty, and nobody shoots or attacks', {
  ammo: 1,
  units: {
    ...hunt('forest-2'),
    r: refugees('camp'),
    still: zed('forest-3'),
    fast: zed('highway-start', 5, 3, { markers: ['fast'] }),
  },
  markers: { 'forest-1': ['chaos'] },
  next: [
    { refuse: { type: 'shoot', unit: 'sheriff-hunt', target: 'still' }, rule: 'hush' },
    cannotMove('sheriff-hunt', 'forest-3', 'hush'),
    cannotMove('sheriff-hunt', 'forest-1', 'hush'),
  ],
  at: { still: 'forest-3', fast: 'highway-6' },
  check: ({ events }) => expect(events.filter(({ type }) => type === 'enter')).toEqual([]),
});

eventCard('no-time', 'the emptiest track is found once and moves twice, and the Player Action is lost', {
  units: { a: zed('forest-6'), b: zed('highway-6'), c: zed('suburbs-6') },
  zeds: { 'mountain-6': 1 },
  at: { a: 'forest-6' },
  ends: { actions: 3 },
});
