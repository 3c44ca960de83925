import { expect } from 'vitest';
import { civilians, endPhase, eventCard, move, times, unitsOf, wall, zed } from '../kit';

const STARTS = ['forest-start', 'mountain-start', 'highway-start', 'suburbs-start'];

for (const [id, track] of [
  ['forest-night-attack', 'forest'],
  ['mountain-night-attack', 'mountain'],
  ['highway-night-attack', 'highway'],
  ['suburbs-night-attack', 'suburbs'],
  ['darkness', 'highway'],
]) {
  eventCard(id, `1 Infection for each Zed of any kind on the ${track}, then a new one`, {
    level: 4,
    units: {
      z: zed(`${track}-4`),
      giants: { at: `${track}-4` },
      'infected-vermin': { at: `${track}-start` },
      other: zed('tunnel-6'),
    },
    placed: [`${track}-start`],
    ends: { infection: 3 },
  });
  eventCard(id, 'no Terrain in this Zeds Phase, and Terrain again in the next', {
    units: { guard: wall(`${track}-0`), z: zed(`${track}-1`, 5, 3, { hits: 5 }), next: zed(`${track}-3`) },
    events: [{ zeds: times(id === 'highway-night-attack' ? 1 : 2, track) }],
    dice: [3, 4, 3, 4],
    next: [endPhase()],
    fights: [{ shift: 0 }, { shift: 2 }],
  });
}

eventCard(['zed-wave', 'zeds-on-every-track'], 'a new Zed on every Start space', { placed: STARTS });

eventCard(['zed-wave', 'zeds-on-every-track'], 'the tunnel counts, and a full Start space passes its Zed on', {
  level: 4,
  units: { a: zed('forest-start'), b: zed('forest-start') },
  choose: ['forest-start', 'tunnel-start'],
  placed: ['tunnel-start', ...STARTS.slice(1), 'tunnel-start'],
});

const HURT = {
  scratched: zed('highway-start', 5, 3, { hits: 2 }),
  reduced: zed('mountain-6', 5, 3, { hits: 5 }),
  giants: { at: 'suburbs-6', hits: 4 },
  'infected-vermin': { at: 'suburbs-start', hits: 3 },
};

const SHEDDING = ['zeds-on-every-track', 'zeds-in-villages', 'zed-near-town', 'unchecked-outbreak', 'zeds-recover'];

eventCard(SHEDDING, 'every Zed loses its Hit markers, and reduced ones stay reduced', (id) => ({
  units: HURT,
  dice: id === 'unchecked-outbreak' ? [6, 6] : [],
  hits: { scratched: 0, reduced: 3, giants: 3, 'infected-vermin': 2 },
}));

eventCard('zed-wave', 'heals nobody', { units: HURT, hits: { scratched: 2, reduced: 5 } });

eventCard('zeds-recover', 'Zeds of every kind on named spaces turn to their full side', {
  units: {
    farm: zed('forest-3', 5, 3, { hits: 4 }),
    giants: { at: 'mountain-5', hits: 3 },
    'noelle-razer': { at: 'suburbs-4', hits: 3 },
  },
  hits: { farm: 0, giants: 0, 'noelle-razer': 0 },
});

eventCard('zeds-in-villages', 'a Zed for each Village with Zeds or Chaos, outward of a full one', {
  units: { a: zed('forest-4'), b: zed('forest-4'), c: zed('mountain-5'), farm: zed('highway-3') },
  markers: { 'suburbs-3': ['chaos'], 'suburbs-4': ['chaos'] },
  placed: ['forest-5', 'mountain-5', 'suburbs-3'],
});

eventCard('zed-near-town', 'a Zed on #1 of the Story track attacks there, and then sheds its Hits', {
  units: { guard: wall('forest-1') },
  dice: [1, 2, 6, 6],
  placed: ['forest-1'],
  fights: [{ space: 'forest-1' }, { space: 'forest-1' }],
  check: (run) => expect(unitsOf(run, ({ at }) => at === 'forest-2')).toMatchObject([{ hits: 5 }]),
});

eventCard('zed-near-town', 'a full #1 sends it outward', {
  units: { a: zed('forest-1'), b: zed('forest-1') },
  placed: ['forest-2'],
});

for (const [id, phase] of [
  ['unchecked-outbreak', 'zeds'],
  ['marteuse-outbreak', 'infection'],
])
  eventCard(id, `Infection goes to 13 in the ${phase} phase, drops by 2 dice, and a Super-Zed comes`, {
    infection: 2,
    dice: [4, 5],
    ends: { infection: 4, superZeds: 1 },
    check({ events }) {
      const rise = events.findIndex(({ total, resource }) => resource === 'infection' && total === 13);
      expect(events.slice(0, rise).findLast(({ type }) => type === 'phase').phase).toBe(phase);
      expect(events.slice(rise).find(({ type }) => type === 'enter').at).toBe('forest-4');
    },
  });

eventCard('spreader-arrives', 'Noelle starts on the Story track, and infects once she is off its Start space', {
  stories: [{ track: 'mountain' }],
  events: [{ zeds: ['mountain'] }],
  next: [endPhase(), { expect: { infection: 0, 'units.noelle-razer.at': 'mountain-6' } }, endPhase()],
  placed: ['mountain-start'],
  ends: { infection: 1 },
});

eventCard('weak-zeds-replaced', 'ordinary Zeds at Strength 3 or less become fresh ones, nearest first', {
  units: {
    far: zed('forest-6', 3, 2, { markers: ['toxic'] }),
    near: zed('mountain-1', 9, 3, { hits: 4 }),
    strong: zed('forest-2', 4, 2),
    devastators: { at: 'mountain-6' },
    'infected-vermin': { at: 'mountain-start' },
    a: zed('highway-start', 9, 4),
    b: zed('suburbs-start', 8, 4),
  },
  placed: ['mountain-1', 'forest-6'],
  at: { far: 'gone', near: 'gone', strong: 'forest-2', devastators: 'mountain-6', 'infected-vermin': 'mountain-start' },
  check: (run) =>
    expect(unitsOf(run, ({ id }) => id.startsWith('zed-'))).toMatchObject(times(2, { hits: 0, markers: [] })),
});

eventCard('hidden-zed', 'a reduced Zed attacks the chosen unit, and retreats if it loses', {
  units: { other: wall('suburbs-2'), prey: wall('suburbs-2'), home: wall('center'), start: wall('suburbs-start') },
  choose: ['home', 'start', 'prey', 'other'],
  dice: [1, 2],
  fights: [{ fighter: 'prey', attacking: false }],
  check: (run) => expect(unitsOf(run, ({ at }) => at === 'suburbs-3')).toMatchObject([{ role: 'zed', hits: 5 }]),
});

eventCard('hidden-zed', 'a winner turns to its full side', {
  units: { prey: civilians('suburbs-2', 1, 1) },
  choose: ['cemetery'],
  dice: [1, 1],
  check: (run) => expect(unitsOf(run, ({ at }) => at === 'suburbs-2')).toMatchObject([{ role: 'zed', hits: 0 }]),
});

eventCard('hidden-zed', 'with nobody on a track no Zed appears', { units: { home: wall('center') }, placed: [] });

const RISINGS = ['civilians-turn', 'fallen-civilians-rise'];
const trackOf = (id) => (id === 'civilians-turn' ? 'highway' : 'mountain');
const risen = (id, ...spaces) => [...(id === 'civilians-turn' ? ['forest-start'] : []), ...spaces];

for (const [fate, choose, dice] of [
  ['cemetery', ['cemetery'], []],
  ['hospital', ['roll'], [4]],
])
  eventCard(RISINGS, `ordinary Civilians who go to the ${fate} leave a Zed where they fell`, (id) => ({
    units: { folk: civilians(`${trackOf(id)}-1`, 1, 1), z: zed(`${trackOf(id)}-2`) },
    choose,
    dice: [1, 1, ...dice],
    at: { folk: fate },
    placed: risen(id, `${trackOf(id)}-1`),
  }));

eventCard(RISINGS, 'lasts through the Action Phase; a full space sends the Zed outward; Heroes do not rise', (id) => ({
  level: 5,
  units: {
    folk: civilians('tunnel-0', 1, 1),
    'doc-seaver': { at: 'tunnel-0' },
    z: zed(id === 'civilians-turn' ? 'tunnel-1' : 'tunnel-2', 9, 4),
  },
  dice: [1, 1, 1, 1],
  next: [move('doc-seaver', 'tunnel-1', 'cemetery'), move('folk', 'tunnel-1', 'cemetery')],
  placed: risen(id, 'tunnel-2'),
}));

eventCard('civilians-turn', 'a risen Zed moves when its track is activated again', {
  units: { folk: civilians('forest-2', 1, 1), z: zed('forest-3') },
  choose: ['cemetery'],
  dice: [1, 1],
  zeds: { 'forest-2': 0, 'forest-1': 2 },
});

eventCard('fallen-civilians-rise', 'a risen Zed stays put when its track is activated later in the round', {
  // The Toxic Zed wins on the suburbs; the Outbreak from the mountain's fight then has Alpha Zed move the suburbs again.
  infection: 9,
  stories: ['alpha-zed'],
  units: {
    folk: civilians('suburbs-2', 1, 1),
    z: zed('suburbs-3', 12, 6, { markers: ['toxic'] }),
    guard: wall('mountain-1'),
    other: zed('mountain-2'),
  },
  choose: ['cemetery'],
  dice: [1, 1, 3, 4, 6, 6],
  at: { z: 'suburbs-1' },
  check: (run) => expect(unitsOf(run, ({ at, role }) => at === 'suburbs-2' && role === 'zed')).toHaveLength(1),
});
