import { expect } from 'vitest';
import { ENTRIES } from '../../../../src/engine/app';
import { act, cannotMove, cannotPlay, civilians, endPhase, keepCard, move, playCard, refugees, zed } from '../kit';

keepCard('adrenaline', '2 more Event Actions, once', {
  actions: 1,
  script: [playCard('adrenaline'), cannotPlay('adrenaline')],
  ends: { actions: 3, hand: [] },
});

/** A position in which each card of this file has something to do. */
const READY = {
  level: 5,
  ammo: 1,
  infection: 6,
  markers: { 'forest-3': ['chaos'] },
  units: {
    'doc-seaver': { at: 'tunnel-4' },
    'sheriff-hunt': { at: 'center' },
    patient: civilians('hospital', 4, 2, { hits: 1 }),
    fleeing: refugees('highway-2'),
    z: zed('highway-3'),
    a: civilians('suburbs-1'),
    b: civilians('suburbs-1'),
    attacker: zed('suburbs-2'),
  },
};

const FOR_THE_ACTION_PHASE = [
  'adrenaline',
  'new-volunteers',
  'hero-sighted',
  'hero-arrives',
  'quick-recovery',
  'project-files',
  'improvised-ammo',
  'borrowed-vehicle',
  'news-helicopter',
];

keepCard(FOR_THE_ACTION_PHASE, 'waits for the Action Phase', (id) => ({
  ...READY,
  phase: 'prfn',
  actions: 1,
  script: [cannotPlay(id), endPhase(), { ...playCard(id), stop: true }],
}));

const AT_ANY_TIME = ['bonfire', 'desperate-measures', 'street-cleanup', 'supply-drop', 'scout-parties'];

keepCard(AT_ANY_TIME, 'can be played in the middle of the Zeds Phase', (id) => ({
  ...READY,
  events: [{ zeds: ['suburbs'] }],
  script: [{ ...endPhase(), stop: true }, { expect: { phase: 'zeds' } }, { ...playCard(id), stop: true }],
  ends: { phase: 'zeds', hand: [] },
}));

keepCard('bonfire', '2 less Infection', { infection: 5, script: [playCard('bonfire')], ends: { infection: 3 } });

keepCard('desperate-measures', '1 Ammo for 5 less Infection', {
  infection: 7,
  ammo: 2,
  script: [playCard('desperate-measures')],
  ends: { infection: 2, ammo: 1 },
});

keepCard('desperate-measures', 'needs the Ammo', { infection: 7, script: [cannotPlay('desperate-measures')] });

keepCard('supply-drop', '2 Supplies and 2 Ammo', { script: [playCard('supply-drop')], ends: { supplies: 2, ammo: 2 } });

keepCard('supply-drop', 'can feed the town in the Eat Phase', {
  events: [{ eat: 2 }],
  units: { folk: civilians('center') },
  script: [endPhase('supply-drop')],
  hits: { folk: 0 },
  ends: { supplies: 0, ammo: 2 },
});

for (const [choose, farm, mine] of [
  [['forest-3', 'forest-3', 'mountain-4'], 0, 1],
  [['forest-3', 'mountain-4'], 1, 0],
  [['mountain-4'], 2, 0],
])
  keepCard('street-cleanup', `up to 2 markers go, with no Infection: ${farm} and ${mine} are left`, {
    markers: { 'forest-3': ['chaos', 'chaos'], 'mountain-4': ['chaos'] },
    script: [playCard('street-cleanup', ...choose)],
    ends: { 'markers.forest-3.length': farm, 'markers.mountain-4.length': mine, infection: 0 },
  });

keepCard('scout-parties', 'Refugees beside a Zed move 1 space in, unless Zeds or the bridge are in the way', {
  markers: { 'suburbs-1': ['destroyed-bridge'] },
  units: {
    warned: refugees('forest-2'),
    a: zed('forest-3'),
    'vip-survivors': { at: 'forest-4' },
    home: refugees('highway-0'),
    b: zed('highway-1'),
    cut: refugees('suburbs-2'),
    c: zed('suburbs-3'),
    calm: refugees('mountain-2'),
  },
  script: [playCard('scout-parties')],
  at: { warned: 'forest-1', 'vip-survivors': 'forest-4', home: 'camp', cut: 'suburbs-2', calm: 'mountain-2' },
  ends: { infection: 1 },
});

keepCard('improvised-ammo', '2 Supplies buy 1 Ammo, as often as you like, this round', {
  supplies: 7,
  script: [...Array(3).fill(playCard('improvised-ammo')), endPhase(), cannotPlay('improvised-ammo')],
  ends: { supplies: 3, ammo: 2 },
});

keepCard('improvised-ammo', 'a trade needs both Supplies', {
  supplies: 1,
  script: [playCard('improvised-ammo'), cannotPlay('improvised-ammo')],
});

keepCard('new-volunteers', 'a free heroic Civilian of this level comes to Town Center', {
  units: { 'riot-police': { at: 'cemetery' }, 'veterans-12th': { at: 'forest-1' } },
  script: [playCard('new-volunteers', 'clarion-courier', 'riot-police', 'veterans-12th', 'farmingdale-furies')],
  placed: ['center'],
  at: { 'farmingdale-furies': 'center' },
});

keepCard('new-volunteers', 'or spare ordinary Civilians', {
  script: [playCard('new-volunteers', 'civilians')],
  check: ({ state }) => expect(state.world.units).toMatchObject([{ is: 'civilians', at: 'center', hits: 0 }]),
});

keepCard('hero-sighted', 'a free Hero of your choice comes to a surface Start space, with his on-entry ability', {
  level: 4,
  units: { 'sheriff-hunt': { at: 'cemetery' } },
  script: [playCard('hero-sighted', 'sheriff-hunt', 'mr-johnson', 'center', 'tunnel-start', 'highway-start')],
  dice: [],
  at: { 'mr-johnson': 'highway-start' },
  check: ({ events }) => expect(events.some(({ rule }) => rule === 'mr-johnson')).toBe(true),
});

const ALL_BUT_ONE = Object.fromEntries(
  ENTRIES.filter(({ id, role, module }) => role === 'hero' && !module && id !== 'doc-seaver').map(({ id }) => [
    id,
    { at: 'cemetery' },
  ]),
);

for (const place of ['center', 'tunnel-start'])
  keepCard('hero-arrives', `a random free Hero comes to ${place}`, {
    units: ALL_BUT_ONE,
    script: [playCard('hero-arrives', place)],
    at: { 'doc-seaver': place },
  });

keepCard(['hero-arrives', 'hero-sighted'], 'needs a Hero who is free', (id) => ({
  level: 4,
  units: { ...ALL_BUT_ONE, 'doc-seaver': { at: 'center' } },
  script: [cannotPlay(id)],
}));

keepCard('quick-recovery', 'Civilians leave their bed whole, for a safe named surface space, with 1 less Infection', {
  infection: 5,
  markers: { 'forest-3': ['chaos'] },
  units: {
    'riot-police': { at: 'hospital', coma: true },
    'sheriff-hunt': { at: 'hospital', hits: 1 },
    'professor-agee': { at: 'office' },
    z: zed('highway-3'),
    a: civilians('forest-4'),
    b: civilians('forest-4'),
  },
  script: [
    playCard(
      'quick-recovery',
      'forest-3',
      'highway-3',
      'forest-4',
      'forest-2',
      'tunnel-2',
      'forest-start',
      'mountain-4',
    ),
  ],
  at: { 'riot-police': 'mountain-4' },
  hits: { 'riot-police': 0 },
  ends: { infection: 4, 'units.riot-police.coma': false },
});

keepCard('quick-recovery', 'is not for a Hero', {
  units: { 'sheriff-hunt': { at: 'hospital', hits: 1 } },
  script: [cannotPlay('quick-recovery')],
});

keepCard('project-files', "from Dr. Marteuse's Office, the next Research card takes effect for free", {
  actions: 1,
  research: { current: 'stalled-research', deck: ['new-rations'] },
  units: { folk: civilians('tunnel-6') },
  script: [cannotPlay('project-files'), move('folk', 'tunnel-4'), playCard('project-files')],
  dice: [1],
  ends: { supplies: 2, 'research.current': 'new-rations' },
});

keepCard('borrowed-vehicle', "a Hero's Move Action goes up to 3 spaces further", {
  actions: 1,
  units: { 'colonel-kingman': { at: 'forest-6' } },
  script: [cannotMove('colonel-kingman', 'forest-1'), playCard('borrowed-vehicle', 'highway-0', 'hospital', 'center')],
  at: { 'colonel-kingman': 'center' },
  ends: { actions: 0, hand: [] },
});

keepCard('borrowed-vehicle', 'the extra points do not pay for steps in the tunnel, and Chaos still ends the move', {
  level: 4,
  actions: 1,
  markers: { 'forest-0': ['chaos'] },
  units: { 'colonel-kingman': { at: 'center' } },
  script: [playCard('borrowed-vehicle', 'forest-1', 'tunnel-4', 'tunnel-3')],
  at: { 'colonel-kingman': 'tunnel-3' },
});

keepCard('borrowed-vehicle', 'is not for animals or Civilians', {
  level: 4,
  actions: 1,
  units: { pickles: { at: 'center' }, horatio: { at: 'center' }, 'riot-police': { at: 'center' } },
  script: [cannotPlay('borrowed-vehicle')],
});

keepCard(['borrowed-vehicle', 'news-helicopter'], 'needs the Action for the move', (id) => ({
  units: { 'mayor-hernandez': { at: 'center' } },
  script: [cannotPlay(id)],
}));

keepCard('news-helicopter', 'a Hero flies over everything, to where a move could end, and attacks there', {
  actions: 1,
  units: {
    'colonel-kingman': { at: 'forest-6' },
    between: zed('forest-2'),
    z: zed('highway-6'),
    a: civilians('suburbs-2'),
    b: civilians('suburbs-2'),
  },
  script: [playCard('news-helicopter', 'tunnel-0', 'forest-start', 'suburbs-2', 'laboratory', 'highway-6')],
  dice: [6, 6],
  fights: [{ space: 'highway-6', attacking: true }],
  ends: { actions: 0 },
});

keepCard('news-helicopter', 'flies a Scientist into the Laboratory', {
  actions: 2,
  units: { 'agent-wright': { at: 'forest-6' } },
  script: [playCard('news-helicopter', 'laboratory'), act({ type: 'research', unit: 'agent-wright' })],
  dice: [1],
  at: { 'agent-wright': 'laboratory' },
});

keepCard('news-helicopter', 'is not for a Hero in the tunnel', {
  actions: 1,
  units: { 'mayor-hernandez': { at: 'tunnel-0' } },
  script: [cannotPlay('news-helicopter')],
});
