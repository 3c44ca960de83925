import { expect } from 'vitest';
import { ENTRIES } from '../../../../src/engine/app';
import { cannotPlay, civilians, endPhase, eventCard, move, playCard, shoot, unitsOf, wall, zed } from '../kit';

const kinds = (role, level) => ENTRIES.filter((entry) => entry.role === role && !entry.module && entry.level <= level);
/** Every unit of a role lies in the Cemetery, but for those spared. */
const buried = (role, level, ...spared) =>
  Object.fromEntries(kinds(role, level).flatMap(({ id }) => (spared.includes(id) ? [] : [[id, { at: 'cemetery' }]])));

for (const [id, space, dice, gained] of [
  ['campground-ammo', 'mountain-2', [], { ammo: 2, supplies: 10 }],
  ['mall-district-supplies', 'forest-0', [], { ammo: 0, supplies: 14 }],
  ['farm-supplies', 'forest-3', [5], { ammo: 0, supplies: 15 }],
]) {
  eventCard(id, `pays when the Action Phase ends with a unit on ${space}`, {
    units: { folk: civilians(space) },
    dice,
    next: [{ expect: { ammo: 0, supplies: 10 } }, endPhase()],
    ends: gained,
  });
  eventCard(id, 'pays nothing with nobody there', {
    units: { folk: civilians('center') },
    next: [endPhase()],
    ends: { ammo: 0, supplies: 10 },
  });
}

eventCard('mall-district-supplies', 'a train is a Player unit too', {
  modules: ['trains'],
  units: { 'wh-cargo': { at: 'forest-0' } },
  next: [endPhase()],
  ends: { supplies: 14 },
});

eventCard('civilians-armed', 'the chosen ordinary Civilians shoot, attack and defend with 1 shift', {
  ammo: 1,
  units: { folk: wall('highway-1'), other: wall('center'), rangers: { at: 'cemetery' }, z: zed('highway-2') },
  choose: ['rangers', 'folk'],
  events: [{ zeds: ['highway'] }],
  dice: [1, 1, 1, 2, 6, 6],
  next: [shoot('folk', 'z'), move('folk', 'highway-2'), endPhase()],
  fights: [
    { kind: 'gunfire', shift: 1 },
    { attacking: true, shift: 1 },
    { attacking: false, shift: 1 },
  ],
});

for (const place of ['center', 'suburbs-start'])
  eventCard(['new-hero-blue', 'new-hero-green'], `a Hero of this level who is not yet about goes to ${place}`, {
    units: { ...buried('hero', 2, 'sheriff-hunt', 'deputy-schmidt'), 'sheriff-hunt': { at: 'center' } },
    choose: ['forest-6', place],
    placed: [place],
    at: { 'deputy-schmidt': place },
  });

eventCard(['new-hero-blue', 'new-hero-green'], 'nobody arrives when no Hero is left', {
  units: buried('hero', 2),
  placed: [],
});

eventCard('new-heroic-civilian', 'one that is not yet about goes to Town Center', {
  units: buried('heroic', 4, 'riot-police'),
  placed: ['center'],
  at: { 'riot-police': 'center' },
});

eventCard('new-heroic-civilian', 'nobody arrives when none is left', { units: buried('heroic', 4), placed: [] });

eventCard('hero-attack-bonus', 'the chosen Hero attacks with 2 shifts, for this round and not on Gunfire', {
  ammo: 1,
  units: {
    'colonel-kingman': { at: 'forest-1' },
    'mayor-hernandez': { at: 'center' },
    z: zed('forest-2', 3, 2),
    later: zed('forest-5', 3, 2),
  },
  choose: ['colonel-kingman'],
  events: [{ actions: 1 }],
  dice: [1, 1, 4, 4, 6, 6],
  next: [
    shoot('colonel-kingman', 'z'),
    move('colonel-kingman', 'forest-2'),
    endPhase(),
    move('colonel-kingman', 'forest-3'),
  ],
  fights: [{ shift: 0 }, { shift: 2 }, { shift: 0 }],
});

eventCard('rangers-arrive', 'they start on the Story track with 4 Ammo, and the Story card is kept', {
  stories: ['adrenaline'],
  at: { rangers: 'suburbs-start' },
  ends: { ammo: 4, hand: ['adrenaline'] },
});

for (const [supplies, left] of [
  [3, 2],
  [0, 0],
])
  eventCard('bikers-arrive', `Petra's Angels come to Town Center and leave ${left} of ${supplies} Supplies`, {
    supplies,
    at: { 'petras-angels': 'center' },
    hits: { 'petras-angels': 0 },
    ends: { supplies: left },
  });

eventCard('national-guard', 'it starts on the Story track, and only the Organization Phase is played', {
  stories: ['adrenaline'],
  units: { folk: civilians('forest-3') },
  markers: { 'forest-3': ['chaos', 'chaos', 'chaos'] },
  at: { 'national-guard': 'suburbs-start' },
  marked: { 'forest-3': ['chaos'] },
  ends: { round: 3, hand: ['adrenaline'] },
});

eventCard('national-guard', 'for the tunnel the players pick a track above ground', {
  level: 4,
  stories: [{ track: 'tunnel' }],
  choose: ['tunnel', 'highway'],
  at: { 'national-guard': 'highway-start' },
});

eventCard('survivors-or-super-zed', 'at Infection 7 the V.I.P. Survivors set out', {
  infection: 7,
  next: [{ expect: { 'units.vip-survivors.at': 'forest-start' } }, move('vip-survivors', 'forest-6'), endPhase()],
  ends: { superZeds: 0 },
});

eventCard('survivors-or-super-zed', 'at Infection 8 a Super-Zed does', {
  infection: 8,
  placed: ['forest-start'],
  check: (run) => expect(unitsOf(run, ({ at }) => at === 'forest-start')).toMatchObject([{ role: 'super-zed' }]),
});

for (const [dice, dealt] of [
  [[1, 1], 1],
  [[2, 3], 1],
  [[3, 3], 2],
  [[4, 5], 2],
  [[5, 5], 3],
  [[6, 6], 3],
])
  eventCard('helicopter-strike', `${dice.join(' and ')} deal ${dealt} above ground, but not on a Start space`, {
    level: 4,
    units: { z: zed('forest-2'), far: zed('forest-6'), start: zed('forest-start'), below: zed('tunnel-1') },
    choose: ['forest-start', 'tunnel-1', 'forest-2'],
    dice,
    hits: { z: dealt, far: 0, start: 0, below: 0 },
  });

eventCard('helicopter-strike', 'the players share the Hits out within a mob', {
  units: { a: zed('forest-2'), b: zed('forest-2') },
  choose: ['a', 'b', 'a'],
  dice: [6, 6],
  hits: { a: 2, b: 1 },
});

for (const [index, dealt] of [1, 1, 2, 2, 3, 3].entries())
  eventCard('drone-strike', `${index + 1} deals ${dealt} above ground, even on a Start space`, {
    units: { z: zed('highway-start'), below: zed('tunnel-start') },
    choose: ['tunnel-6', 'highway-start'],
    dice: [index + 1],
    hits: { z: dealt, below: 0 },
  });

const patients = { a: civilians('hospital', 4, 2, { hits: 2 }), b: civilians('hospital', 4, 2, { hits: 2 }) };

for (const [pick, hits, infection] of [
  ['heal', { a: 1, b: 1 }, 5],
  ['both', { a: 1, b: 2 }, 4],
  ['infection', { a: 2, b: 2 }, 3],
])
  eventCard('hospital-boost', `"${pick}" leaves Infection at ${infection} of 5, once and for free`, {
    infection: 5,
    units: patients,
    next: [playCard('hospital-boost', pick, 'a'), cannotPlay('hospital-boost')],
    hits,
    ends: { infection, actions: 3 },
  });

eventCard('hospital-boost', 'its Heals keep to one for each unit a round', {
  units: { a: patients.a },
  next: [playCard('hospital-boost', 'heal', 'a', 'a'), { refuse: { type: 'heal', unit: 'a' }, rule: 'action.heal' }],
  hits: { a: 1 },
});

eventCard('hospital-aide-arrives', 'Infection drops by 1 after this round and every later one', {
  infection: 5,
  next: [{ expect: { infection: 5 } }, endPhase(), { expect: { infection: 4 } }, endPhase()],
  ends: { infection: 3 },
});

eventCard('mercenaries', 'Gunfire has 1 shift and no Ammo cost, and a die is paid in Supplies or Hits', {
  ammo: 1,
  supplies: 2,
  units: { folk: civilians('highway-1', 3, 2), z: zed('highway-2') },
  events: [{ actions: 1 }],
  dice: [3, 4, 3, 3, 4],
  next: [
    shoot('folk', 'z'),
    { expect: { ammo: 1, 'units.z.hits': 2 } },
    endPhase('ammo', 'supplies', 'supplies'),
    shoot('folk', 'z'),
  ],
  fights: [{ shift: 1 }, { shift: 0 }],
  hits: { folk: 1 },
  ends: { supplies: 0, ammo: 0 },
});

eventCard('mercenaries', 'they are paid even if nobody fired', {
  dice: [4],
  next: [endPhase()],
  ends: { supplies: 6 },
});

eventCard('villages-clear-chaos', 'any Chaos markers leave Villages, for 1 Infection each', {
  markers: { 'forest-4': ['chaos', 'chaos'], 'suburbs-3': ['chaos'], 'forest-3': ['chaos'] },
  next: [endPhase('forest-3', 'forest-4', 'forest-4')],
  marked: { 'forest-4': [], 'suburbs-3': ['chaos'], 'forest-3': ['chaos'] },
  ends: { infection: 2 },
});

const FINALES = ['highway', 'mountain', 'story-track', 'all-tracks-yellow', 'all-tracks-orange', 'all-tracks-twice'];

for (const id of FINALES.map((name) => `finale-${name}`)) {
  eventCard(id, 'wins the game as the Action Phase starts', { ends: { outcome: 'won', phase: 'action' } });
  eventCard(id, 'its Zeds Phase can still lose the game', {
    stories: [{ track: 'mountain' }],
    units: { z: zed('mountain-0') },
    ends: { outcome: 'lost', phase: 'zeds' },
  });
}

eventCard('finale-story-track', 'the Story card is resolved before its track moves twice', {
  stories: ['graveyard-mob'],
  units: { z: zed('mountain-3'), other: zed('highway-2') },
  at: { z: 'mountain-1', other: 'highway-2' },
  zeds: { 'forest-4': 2 },
});

eventCard('finale-all-tracks-twice', 'the players order the tracks anew for the second wave', {
  choose: ['tunnel', 'pass', 'suburbs'],
  check: ({ events }) =>
    expect(events.flatMap(({ type, track }) => (type === 'activate' ? track[0] : [])).join('')).toBe('tfmhssfmht'),
});
