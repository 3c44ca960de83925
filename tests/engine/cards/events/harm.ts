import { expect } from 'vitest';
import { cannotMove, civilians, endPhase, eventCard, move, refugees, times, unitsOf, wall, zed } from '../kit';

const AMBUSHES = ['ambush-from-below', 'stray-zeds-ambush', 'slow-zeds-ambush'];

eventCard(AMBUSHES, 'the Equal column with Terrain alone; the unit stays, and is Defiant no more', {
  units: {
    folk: civilians('forest-4', 1, 1, { defiant: true, markers: ['well-armed'] }),
    other: civilians('forest-1'),
    start: civilians('forest-start'),
    home: civilians('center'),
  },
  choose: ['start', 'home', 'folk'],
  dice: [1, 2],
  fights: [{ column: 4 }],
  at: { folk: 'forest-4' },
  hits: { folk: 3, other: 0 },
  ends: { infection: 0, 'units.folk.defiant': false },
});

eventCard(AMBUSHES, 'with nobody on the Story track only the Story card happens', {
  stories: ['spoiled-stock'],
  units: { folk: civilians('mountain-1') },
  fights: [],
  ends: { supplies: 8 },
});

eventCard('bad-water', 'a die is paid in Supplies while they last, or in Hits', {
  supplies: 2,
  ammo: 5,
  units: { a: civilians('center'), b: civilians('highway-1') },
  dice: [5],
  choose: ['ammo', 'hit', 'b', 'supplies', 'supplies', 'a', 'b'],
  hits: { a: 1, b: 2 },
  ends: { supplies: 0, ammo: 5 },
});

eventCard('siege-losses', 'each Zed on #0 to #2 costs Supplies, Ammo or a Hit', {
  level: 4,
  ammo: 1,
  units: {
    folk: civilians('center'),
    a: zed('mountain-0'),
    giants: { at: 'mountain-2' },
    'infected-vermin': { at: 'mountain-2' },
    below: zed('tunnel-1'),
    far: zed('mountain-3'),
  },
  choose: ['ammo', 'ammo', 'hit', 'supplies', 'supplies', 'supplies'],
  hits: { folk: 1 },
  ends: { supplies: 8, ammo: 0 },
});

for (const [index, hits] of [2, 1, 1, 1, 1, 0].entries())
  eventCard('hero-breaks-down', `${index + 1} is ${hits} Hits for a Hero in town`, {
    units: {
      'miguel-santana': { at: 'forest-0' },
      'doc-seaver': { at: 'office' },
      'mayor-hernandez': { at: 'hospital' },
      'captain-piazza': { at: 'forest-1' },
      folk: civilians('center'),
    },
    choose: ['folk', 'mayor-hernandez', 'captain-piazza', 'miguel-santana'],
    dice: [index + 1],
    hits: { 'miguel-santana': hits },
  });

for (const at of ['center', 'office', 'laboratory'])
  eventCard('hero-breaks-down', `reaches ${at}`, {
    units: { 'doc-seaver': { at } },
    dice: [3],
    hits: { 'doc-seaver': 1 },
  });

eventCard('hero-breaks-down', 'with no Hero in town nothing is rolled', {
  units: { 'doc-seaver': { at: 'forest-1' } },
  hits: { 'doc-seaver': 0 },
});

eventCard('mine-blast', 'fighters take 1 Hit and retreat, and the Mine is closed for the round', {
  units: { folk: civilians('mountain-4'), z: zed('mountain-5') },
  events: [{ actions: 1 }],
  next: [
    { expect: { 'units.folk.at': 'mountain-3', 'units.z.at': 'mountain-5', 'markers.mountain-4': ['no-entry'] } },
    cannotMove('folk', 'mountain-4', 'board.no-entry'),
    endPhase(),
    move('folk', 'mountain-4'),
  ],
  hits: { folk: 1 },
});

eventCard('mine-blast', 'Zeds take 1 Hit each and retreat outward', {
  units: { a: zed('mountain-4'), b: zed('mountain-4', 5, 3, { hits: 5 }) },
  at: { a: 'mountain-5', b: 'gone' },
  hits: { a: 1 },
});

eventCard('mine-blast', 'Looters and Refugees are hit too', {
  units: { looters: { at: 'mountain-5' }, fleeing: refugees('mountain-5') },
  next: [move('fleeing', 'mountain-4'), endPhase('cemetery')],
  at: { looters: 'mountain-5', fleeing: 'cemetery' },
  hits: { looters: 1 },
});

eventCard('power-plant-accident', 'fighters take 2 Hits and retreat; the Plant gets Chaos and No Entry', {
  units: { a: civilians('highway-3'), b: civilians('highway-3') },
  at: { a: 'highway-2', b: 'highway-2' },
  hits: { a: 2, b: 2 },
  marked: { 'highway-3': ['chaos', 'no-entry'] },
});

eventCard('power-plant-accident', 'Zeds are hit too, and the Chaos comes on top of what is there', {
  units: { z: zed('highway-3') },
  markers: { 'highway-3': ['chaos'] },
  at: { z: 'highway-4' },
  hits: { z: 2 },
  marked: { 'highway-3': ['chaos', 'chaos', 'no-entry'] },
});

eventCard('looters-arrive', 'they start on the surface track with the most Chaos, and move at once', {
  level: 4,
  markers: { 'mountain-2': ['chaos', 'chaos'], 'highway-3': ['chaos'], 'tunnel-2': times(3, 'chaos') },
  placed: ['mountain-start'],
  at: { looters: 'mountain-6' },
});

eventCard('looters-arrive', 'the players break a tie', { choose: ['highway'], at: { looters: 'highway-6' } });

eventCard('no-surface-moves', 'only a move that begins in the tunnel is allowed, for this phase', {
  units: { home: civilians('center'), out: civilians('forest-1'), below: civilians('tunnel-0') },
  events: [{ actions: 1 }],
  next: [
    cannotMove('home', 'tunnel-0', 'no-surface-moves'),
    cannotMove('out', 'forest-0', 'no-surface-moves'),
    move('below', 'forest-0'),
    cannotMove('below', 'center', 'no-surface-moves'),
    endPhase(),
    move('home', 'highway-0'),
  ],
});

const HOSPITAL = {
  a: civilians('hospital'),
  b: refugees('hospital'),
  'doc-seaver': { at: 'office' },
  'xeno-jones': { at: 'cemetery' },
  'agent-wright': { at: 'laboratory' },
};

for (const [id, phase] of [
  ['hospital-infection-orange', 'infection'],
  ['hospital-infection-red', 'zeds'],
]) {
  eventCard(id, `1 Infection for each unit in a bed or an office, as the ${phase} phase starts`, {
    units: HOSPITAL,
    ends: { infection: 3 },
    check: ({ events }) => expect(events[events.findIndex(({ rule }) => rule === id) - 1]).toMatchObject({ phase }),
  });
  eventCard('hospital-aide-arrives', `${id} removes him`, {
    level: 5,
    infection: 5,
    events: [id],
    dice: [6, 6, 6],
    next: [endPhase(), endPhase()],
    ends: { infection: 4, round: 4 },
  });
}

eventCard('marteuse-sabotage', 'a Keep card is lost, Infection rises by a die, and every Start space gets a Zed', {
  hand: ['adrenaline', 'hero-sighted'],
  choose: ['adrenaline'],
  dice: [4],
  placed: ['forest-start', 'mountain-start', 'highway-start', 'suburbs-start', 'tunnel-start'],
  ends: { hand: ['hero-sighted'], infection: 4, actions: 5 },
  check: ({ state }) => expect(state.world.storyDiscard).toEqual(['adrenaline']),
});

for (const [name, hand, choose] of [
  ['can be lost in place of a Keep card', ['adrenaline'], ['red-telephone']],
  ['is lost when it is all the hand holds', [], []],
]) {
  eventCard('marteuse-sabotage', `a Secure rumor ${name}`, {
    hand,
    modules: ['rumors'],
    rumors: { 'red-telephone': 'hand' },
    choose,
    dice: [4],
    placed: ['forest-start', 'mountain-start', 'highway-start', 'suburbs-start', 'tunnel-start'],
    ends: { hand, 'rumors.red-telephone': 'box', infection: 4, actions: 5 },
  });
}

eventCard('townsfolk-turn', 'Civilians fall into a coma, and the new Zed attacks whoever is left', {
  units: { folk: civilians('forest-2'), guard: wall('forest-2'), home: civilians('center') },
  choose: ['home', 'folk'],
  firstDice: [3, 4],
  placed: ['forest-2'],
  fights: [{ fighter: 'guard', attacking: false }],
  at: { folk: 'hospital' },
  ends: { 'units.folk.coma': true, infection: 1 },
});

eventCard('townsfolk-turn', 'Villagers become Refugees in their bed', {
  units: { v: { is: 'villagers', at: 'forest-4' } },
  at: { v: 'hospital' },
  marked: { 'forest-4': ['chaos'] },
  ends: { 'units.v.is': 'refugees', 'units.v.coma': true, infection: 0 },
});

const FULL = { a: civilians('hospital'), b: civilians('hospital'), c: civilians('hospital') };

for (const [choose, at] of [
  [['a'], { a: 'center', folk: 'hospital' }],
  [[], { a: 'hospital', folk: 'cemetery' }],
])
  eventCard('townsfolk-turn', `with the Hospital full they may end in the ${at.folk}`, {
    units: { ...FULL, folk: civilians('forest-2') },
    choose,
    at,
    zeds: { 'forest-2': 1 },
  });

eventCard('townsfolk-turn', 'with no townsfolk on a track no Zed appears', {
  units: { 'sheriff-hunt': { at: 'forest-2' } },
  placed: [],
});

eventCard('zed-explodes', 'the leading Zed dies, and each unit beside it takes its own Strength 4 shot', {
  units: {
    bomb: zed('forest-2'),
    'infected-vermin': { at: 'forest-2' },
    folk: civilians('forest-1'),
    v: { is: 'villagers', at: 'forest-1' },
    behind: zed('forest-3'),
  },
  choose: ['bomb'],
  dice: [3, 4, 3, 4, 3, 4],
  fights: times(3, { kind: 'gunfire', strength: 4, shift: 0 }),
  at: { bomb: 'gone', v: 'gone' },
  hits: { folk: 2, behind: 2, 'infected-vermin': 0 },
});

eventCard('zed-explodes', 'reaches Town Center, and a Spreader gets no roll', {
  units: { 'infected-vermin': { at: 'forest-0' }, folk: civilians('center') },
  dice: [5, 5],
  at: { 'infected-vermin': 'gone' },
  hits: { folk: 3 },
});

eventCard('zed-explodes', 'spares a Start space', {
  units: { bomb: zed('forest-6'), start: zed('forest-start') },
  at: { bomb: 'gone' },
  fights: [],
});

eventCard('zed-explodes', 'with no Zed on the Story track nothing explodes', {
  units: { z: zed('tunnel-1') },
  check: (run) => expect(unitsOf(run, ({ id }) => id === 'z')).toMatchObject([{ hits: 0 }]),
});
