import { expect } from 'vitest';
import {
  act,
  cannotMove,
  civilians,
  endPhase,
  isEarly,
  move,
  PRINTED,
  refugees,
  researchOf,
  storyCard,
  wall,
  zed,
} from '../kit';

storyCard('spoiled-stock', '2 Supplies and 1 Ammo are lost', { supplies: 5, ammo: 5, ends: { supplies: 3, ammo: 4 } });

storyCard('spoiled-stock', 'a shortfall costs nothing more', {
  supplies: 1,
  units: { folk: civilians('center') },
  hits: { folk: 0 },
  ends: { supplies: 0, ammo: 0 },
});

for (const [dice, supplies, ammo] of [
  [[1, 3], 3, 4],
  [[5, 2], 4, 3],
  [[6, 4], 5, 4],
])
  storyCard('missing-stock', `${dice.join(' and ')} leave ${supplies} Supplies and ${ammo} Ammo of 5 each`, {
    supplies: 5,
    ammo: 5,
    dice,
    ends: { supplies, ammo },
  });

storyCard('pro-zed-protest', 'a die is paid in Supplies, Ammo, Infection or Hits, but not with an empty stock', {
  supplies: 1,
  ammo: 1,
  units: { folk: civilians('center') },
  dice: [5],
  choose: ['supplies', 'supplies', 'ammo', 'ammo', 'infection', 'infection', 'hit'],
  hits: { folk: 1 },
  ends: { supplies: 0, ammo: 0, infection: 2 },
});

storyCard('bridge-collapse', 'the bridge is closed until a fighter beside it starts the Ferry, which ends a move', {
  units: { on: civilians('suburbs-1'), town: civilians('suburbs-0'), home: civilians('center') },
  dice: [6, 6],
  next: [
    move('straggler', 'highway-6'),
    move('vip-survivors', 'suburbs-6'),
    endPhase(),
    cannotMove('town', 'suburbs-1', 'board.bridge'),
    move('on', 'suburbs-2'),
    { refuse: { type: 'ferry', unit: 'home' }, rule: 'board.bridge' },
    act({ type: 'ferry', unit: 'town' }),
    cannotMove('town', 'suburbs-2'),
    move('town', 'suburbs-1'),
  ],
  marked: { 'suburbs-1': ['ferry'] },
  ends: { actions: 1 },
});

storyCard('bridge-collapse', 'Looters are held up', {
  units: { looters: { at: 'suburbs-2' } },
  at: { looters: 'suburbs-2' },
});

storyCard('refugees-turn-back', 'Refugees on a track go 1 space out; Villagers and those in town stay', {
  units: {
    road: refugees('forest-1'),
    last: refugees('suburbs-6'),
    camp: refugees('camp'),
    bed: refugees('hospital'),
    v: { is: 'villagers', at: 'forest-4' },
  },
  at: {
    road: 'forest-2',
    last: 'suburbs-start',
    straggler: 'highway-start',
    camp: 'camp',
    bed: 'hospital',
    v: 'forest-4',
  },
});

storyCard('refugees-turn-back', 'those who meet Zeds are devoured, with a saving roll', {
  units: { road: refugees('forest-1'), z: zed('forest-2') },
  choose: ['roll'],
  dice: [4],
  at: { road: 'hospital' },
  ends: { infection: 3 },
});

storyCard('camp-unrest', 'a 1 loses the Refugees, 2-5 is nothing, and a 6 heals Civilians anywhere', {
  infection: 5,
  units: {
    ...Object.fromEntries(['a', 'b', 'c', 'd'].map((id) => [id, refugees('camp')])),
    folk: civilians('forest-3', 4, 2, { hits: 2 }),
    'sheriff-hunt': { at: 'center', hits: 1 },
  },
  dice: [1, 2, 5, 6],
  choose: ['sheriff-hunt', 'folk'],
  at: { a: 'gone', b: 'camp', c: 'camp', d: 'camp' },
  hits: { folk: 1, 'sheriff-hunt': 1 },
  ends: { infection: 4 },
});

storyCard('bubbas-band', 'they start on the surface track with the fewest Zeds', {
  level: 4,
  units: { a: zed('forest-2'), b: zed('highway-2'), c: zed('suburbs-2') },
  placed: ['mountain-start'],
});

const deck = ['lab-assistant', 'vaccines'];
const grewBy = (cards) => (run) => {
  const now = researchOf(run).deck;
  expect([now.slice(cards), now.slice(0, cards).every(isEarly)]).toEqual([deck, true]);
  expect(new Set([...now, ...researchOf(run).revealed]).size).toBe(now.length + 1);
};

for (const [index, cards] of [2, 2, 1, 1, 1, 0].entries())
  storyCard('research-setback', `${index + 1} adds ${cards} early cards on top`, {
    research: { deck },
    dice: [index + 1],
    check: grewBy(cards),
  });

const [LEFT_OUT, CURRENT, ...EARLY] = PRINTED.research.map(({ id }) => id).filter(isEarly);

storyCard('research-setback', 'with too few left it adds what there is', {
  research: { current: CURRENT, deck: EARLY },
  dice: [1],
  check: (run) => expect(researchOf(run).deck).toEqual([LEFT_OUT, ...EARLY]),
});

const OTHERS = { a: zed('forest-6'), b: zed('mountain-6'), c: zed('highway-2'), d: zed('tunnel-6') };

storyCard(['broken-lock', 'major-breakdown'], 'a Super Weapon part is lost, and the deck is spared', (id) => ({
  research: { deck, parts: ['rifle', 'knuckles'] },
  units: OTHERS,
  placed: id === 'broken-lock' ? ['suburbs-start'] : [],
  check: (run) => expect(researchOf(run)).toMatchObject({ deck, parts: [expect.any(String)] }),
}));

storyCard('broken-lock', 'with no part the deck grows, and still a Zed joins the emptiest track', {
  research: { deck },
  units: OTHERS,
  placed: ['suburbs-start'],
  check: grewBy(1),
});

storyCard('major-breakdown', 'with no part the players may let the deck grow', {
  research: { deck },
  choose: ['research'],
  check: grewBy(1),
});

storyCard('major-breakdown', 'or activate a track with the fewest Zeds', {
  research: { deck },
  units: { ...OTHERS, e: zed('suburbs-2'), f: zed('forest-6') },
  choose: ['activate', 'forest', 'highway'],
  at: { c: 'highway-1', a: 'forest-6' },
  check: grewBy(0),
});

for (const [die, exit] of [
  [6, 'highway-3'],
  [5, 'suburbs-4'],
  [4, 'mountain-4'],
  [3, 'forest-3'],
  [2, 'tunnel-1'],
  [1, 'tunnel-0'],
])
  storyCard('tunnel-cave-in', `${die} closes #${die}; a fighter takes 1 Hit and goes to ${exit}`, {
    units: { folk: civilians(`tunnel-${die}`) },
    dice: [die],
    at: { folk: exit },
    hits: { folk: 1 },
    marked: { [`tunnel-${die}`]: ['no-entry'] },
  });

storyCard('tunnel-cave-in', 'a Zed on #1 is hit and goes outward', {
  units: { z: zed('tunnel-1') },
  dice: [1],
  at: { z: 'tunnel-2' },
  hits: { z: 1 },
});

storyCard('tunnel-cave-in', 'a unit with no room above retreats instead', {
  units: { folk: civilians('tunnel-4'), a: civilians('mountain-4'), b: civilians('mountain-4') },
  dice: [4],
  at: { folk: 'tunnel-3' },
});

storyCard('tunnel-cave-in', 'one that comes up among enemies attacks them', {
  units: { guard: wall('tunnel-6'), z: zed('highway-3') },
  dice: [6, 3, 4],
  fights: [{ space: 'highway-3', attacking: true }],
  at: { guard: 'highway-3', z: 'highway-4' },
});
