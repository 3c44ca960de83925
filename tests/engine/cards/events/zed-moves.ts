import { civilians, endPhase, eventCard, move, rule, times, wall, zed } from '../kit';

const BRAINS = { 'brains-1': 1, 'brains-2-blue': 2, 'brains-2-yellow': 2, 'brains-3': 3, 'brains-4': 4 };

for (const [id, rise] of Object.entries(BRAINS)) {
  eventCard(id, `${rise} Infection; a winner presses on until it has no fight`, {
    units: { z: zed('forest-6', 9, 4), a: civilians('forest-5', 3, 1), idle: zed('highway-6') },
    choose: ['cemetery'],
    // 0/2 drives them back to St. Thomas; there 0/3 kills them.
    dice: [4, 4, 3, 4],
    at: { z: 'forest-3', a: 'cemetery', idle: 'highway-5' },
    ends: { infection: rise + 2, round: 3 },
  });
  eventCard(id, 'a loser stops, a Fast Zed moves once, and Looters stand still', {
    units: {
      z: zed('forest-2'),
      guard: wall('forest-1'),
      fast: zed('highway-2', 5, 3, { markers: ['fast'] }),
      looters: { at: 'mountain-3' },
    },
    dice: [3, 4],
    // The Looters' one step is that of the next round.
    at: { z: 'forest-2', fast: 'highway-1', looters: 'mountain-2' },
  });
}

eventCard('run-away', 'the new Zed goes on an empty Start space of your choice', {
  units: { z: zed('forest-start') },
  choose: ['forest-start', 'highway-start'],
  placed: ['highway-start'],
});

eventCard('run-away', 'with none empty it joins the weakest Zed', {
  units: {
    a: zed('forest-start'),
    b: zed('mountain-start', 9, 2, { hits: 3 }),
    c: zed('highway-start', 3, 2),
    d: zed('suburbs-start'),
  },
  placed: ['mountain-start'],
});

eventCard('run-away', 'each defender may retreat unfought; one who stays is attacked', {
  units: { z: zed('suburbs-3', 5, 3, { hits: 5 }), runner: civilians('suburbs-2'), guard: wall('suburbs-2') },
  choose: ['forest-start', 'runner'],
  dice: [3, 4],
  fights: [{ fighter: 'guard' }],
  at: { runner: 'suburbs-1', guard: 'suburbs-2' },
  hits: { runner: 0 },
});

eventCard('run-away', 'running twice costs no Hit and no Infection', {
  units: { z: zed('suburbs-3'), runner: civilians('suburbs-2') },
  choose: ['forest-start', 'runner', 'runner'],
  at: { runner: 'suburbs-0', z: 'suburbs-1' },
  ends: { infection: 0 },
});

const DOUBLE_CHAOS = ['double-chaos-green', 'double-chaos-red'];

eventCard(DOUBLE_CHAOS, 'a named space that falls gets 2 markers, in this round only', {
  units: { z: zed('mountain-6') },
  events: [{ zeds: ['mountain'] }],
  next: [endPhase()],
  marked: { 'mountain-5': ['chaos', 'chaos'], 'mountain-4': ['chaos'] },
});

eventCard(DOUBLE_CHAOS, 'holds in the Action Phase, and order comes back 1 marker at a time', {
  level: 5,
  units: { z: zed('mountain-2'), guard: wall('mountain-0'), low: zed('forest-6', 5, 3) },
  dice: [3, 4, 6, 6],
  next: [move('guard', 'mountain-1'), move('guard', 'mountain-2'), endPhase()],
  marked: { 'mountain-2': ['chaos'] },
});

eventCard('double-chaos-green', 'an Outbreak before the Zeds Phase places 1 marker', {
  infection: 12,
  stories: [{ track: 'highway' }],
  // The Outbreak's two dice follow the check.
  dice: [6, 6],
  marked: { 'highway-5': ['chaos'] },
});

eventCard(['defenses-fail-green', 'defenses-fail-red'], 'no Terrain, and the Barricade falls though the Zeds lose', {
  units: { z: zed('mountain-1', 5, 3, { hits: 5 }), guard: wall('mountain-0') },
  markers: { 'mountain-0': ['barricade'], 'highway-1': ['barricade'] },
  dice: [3, 4],
  fights: [{ shift: 0 }],
  marked: { 'mountain-0': [], 'highway-1': ['barricade'] },
});

eventCard(['defenses-fail-green', 'defenses-fail-red'], 'a Stronghold gives nothing, but stands', {
  units: { z: zed('mountain-1', 5, 3, { hits: 5 }), guard: wall('mountain-0') },
  markers: { 'mountain-0': ['stronghold'] },
  dice: [3, 4],
  fights: [{ shift: 0 }],
  marked: { 'mountain-0': ['stronghold'] },
});

eventCard('burning-zeds', 'a mob that leaves Chaos attacks with 2 shifts, then each Zed takes 1 Hit', {
  units: { a: zed('mountain-2'), b: zed('mountain-2'), guard: wall('mountain-1') },
  markers: { 'mountain-2': ['chaos'] },
  choose: times(4, 'a'),
  dice: [6, 6],
  fights: [{ shift: -2 }],
  hits: { a: 5, b: 1 },
});

eventCard('burning-zeds', '1 Hit for entering Chaos or for both ends, and none for Chaos that the move brings', {
  units: { both: zed('suburbs-4'), into: zed('mountain-3'), fresh: zed('mountain-6') },
  markers: { 'suburbs-4': ['chaos'], 'suburbs-3': ['chaos'], 'mountain-2': ['chaos'] },
  hits: { both: 1, into: 1, fresh: 0 },
  marked: { 'mountain-5': ['chaos'] },
});

const ADVANCES = ['super-zeds-advance-yellow', 'super-zeds-advance-orange'];

eventCard(ADVANCES, 'after the Actions each Super-Zed moves again, alone, and attacks with 2 shifts', {
  units: { giants: { at: 'forest-3' }, mate: zed('forest-3'), guard: wall('forest-1'), oozers: { at: 'highway-6' } },
  dice: [6, 6],
  next: [{ expect: { 'units.giants.at': 'forest-2', 'units.oozers.at': 'highway-5' } }, endPhase()],
  fights: [{ foes: ['giants'], shift: -2 }],
  at: { mate: 'forest-2', oozers: 'highway-4' },
});

eventCard(ADVANCES, 'the Zeds Phase has no such shifts, and the nearest Super-Zed goes first', {
  units: { oozers: { at: 'highway-6' }, giants: { at: 'forest-2' }, a: wall('forest-1'), b: wall('highway-4') },
  dice: [1, 2, 4, 4, 4, 4],
  next: [endPhase()],
  fights: [
    { foes: ['giants'], shift: 0 },
    { foes: ['giants'], shift: -2 },
    { foes: ['oozers'], shift: -2 },
  ],
});

eventCard('zeds-attack-twice', 'nobody retreats from the first fight, and the second decides', {
  units: { z: zed('highway-2', 4, 4), folk: civilians('highway-1', 4, 4) },
  // Won with 3/0, then lost with 1/2.
  dice: [6, 6, 2, 3],
  at: { z: 'highway-1', folk: 'highway-0' },
  hits: { z: 4, folk: 2 },
  ends: { infection: 2 },
});

eventCard('zeds-attack-twice', 'a lost first fight can be won back', {
  units: { z: zed('highway-2', 4, 4), folk: civilians('highway-1', 4, 4) },
  dice: [2, 3, 6, 6],
  at: { z: 'highway-2', folk: 'highway-1' },
});

eventCard('zeds-attack-twice', 'there is no second fight with a side gone, nor in the Action Phase', {
  units: { dead: zed('highway-2', 5, 3, { hits: 5 }), guard: wall('highway-1'), z: zed('highway-3') },
  dice: [3, 4, 3, 4],
  next: [move('guard', 'highway-2')],
  fights: [{ attacking: false }, { attacking: true }],
});

eventCard(ADVANCES, 'it is an activation, so Wolf Zeds move twice and Regenerators recover', {
  units: { 'wolf-zeds': { at: 'forest-6' }, regenerators: { at: 'highway-6', hits: 2 } },
  next: [{ expect: { 'units.wolf-zeds.at': 'forest-4', 'units.regenerators.hits': 1 } }, endPhase()],
  at: { 'wolf-zeds': 'forest-2' },
  hits: { regenerators: 0 },
});

rule("a scenario's plain card that names the Story track draws once for it", {
  events: [{ zeds: ['story', 'story'] }],
  stories: [{ track: 'highway' }, { track: 'forest' }],
  units: { a: zed('highway-2'), b: zed('forest-2') },
  script: [endPhase()],
  at: { a: 'highway-0', b: 'forest-2' },
});
