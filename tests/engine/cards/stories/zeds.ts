import { expect } from 'vitest';
import { cannotMove, civilians, endPhase, markedWith, move, storyCard, times, unitsOf, wall, zed } from '../kit';

/** Ends the PRFN phase in which the card was drawn. The mountain and then the highway activate. */
const onToTheActions = [move('straggler', 'highway-6'), move('vip-survivors', 'forest-6'), endPhase()];

storyCard('lake-zeds', 'a Zed arrives on the Campground, whatever the Story track', {
  placed: ['mountain-2'],
  marked: { 'mountain-2': ['chaos'] },
});

storyCard('lake-zeds', 'it attacks whoever is there', {
  units: { guard: wall('mountain-2') },
  dice: [3, 4],
  fights: [{ space: 'mountain-2', attacking: false, shift: 1 }],
});

storyCard('graveyard-mob', 'two Zeds attack St. Thomas as one mob', {
  units: { guard: civilians('forest-4', 1, 1) },
  choose: ['cemetery'],
  dice: [1, 1],
  placed: ['forest-4', 'forest-4'],
  fights: [{ foes: times(2, expect.any(String)) }],
});

storyCard('graveyard-mob', 'one that finds no room goes outward', {
  units: { z: zed('forest-4') },
  placed: ['forest-4', 'forest-5'],
});

storyCard('infected-vermin', 'they start on the track with the most Zeds', {
  units: { a: zed('mountain-start'), b: zed('mountain-start'), c: zed('highway-2') },
  at: { 'infected-vermin': 'mountain-start' },
});

storyCard('infected-vermin', 'they do not come twice', {
  units: { 'infected-vermin': { at: 'forest-2' } },
  placed: [],
});

/** Takes every Zed that is weaker than 6 out of the bag. */
const WEAK = '21 31 32 41 42 42 42 42 43 51 52 52 53 53 53 53 53 53 54 54'.split(' ');
const SPARE = ['forest', 'mountain', 'suburbs'].flatMap((track) => [0, 1, 2, 3].map((number) => `${track}-${number}`));
const outOfTheBag = (counters) =>
  Object.fromEntries(counters.map(([full, reduced], at) => [`z${at}`, zed(SPARE[at >> 1], +full, +reduced)]));
const STRONG = '61 63 63 63 63 63 64 64 64 74 75 75 84 94'.split(' ');

storyCard('chaos-draws-zeds', 'a Zed weaker than the number appears, once for each space with Chaos', {
  units: outOfTheBag(STRONG),
  markers: { 'highway-6': ['chaos', 'chaos'], 'highway-2': ['chaos'], 'mountain-6': ['chaos'] },
  placed: ['mountain-6', 'highway-6'],
});

storyCard('chaos-draws-zeds', 'one as strong as the number, or stronger, goes back to the bag', {
  units: outOfTheBag([...WEAK, '74', '75', '75', '84']),
  markers: { 'highway-6': ['chaos'], 'mountain-6': ['chaos'], 'forest-6': ['chaos'] },
  placed: [],
  check: ({ state }) => expect(state.world.zedBag).toHaveLength(10),
});

for (const [index, at] of [2, 2, 3, 3, 3, 4].entries())
  storyCard('mountain-downpour', `${index + 1} takes a Zed from #3 to #${at}`, {
    units: { z: zed('mountain-3'), other: zed('forest-3') },
    dice: [index + 1],
    at: { z: `mountain-${at}`, other: 'forest-3' },
  });

storyCard('mountain-downpour', 'nearest first; nobody slips into Town Center, a full space or off the map', {
  units: { town: zed('mountain-0'), mate: zed('mountain-0'), stuck: zed('mountain-1'), start: zed('mountain-start') },
  dice: [1, 2, 1, 6],
  at: { town: 'mountain-0', mate: 'mountain-0', stuck: 'mountain-1', start: 'mountain-start' },
});

storyCard('mountain-downpour', 'a slip starts a fight, and then the track is shut for the round', {
  units: { z: zed('mountain-2'), guard: wall('mountain-1'), home: civilians('center') },
  dice: [1, 3, 4, 6, 6],
  next: [
    ...onToTheActions,
    { expect: { 'units.z.at': 'mountain-2' } },
    cannotMove('guard', 'mountain-0', 'mountain-downpour'),
    cannotMove('home', 'mountain-0', 'mountain-downpour'),
    endPhase(),
    move('guard', 'center'),
  ],
  fights: [{ space: 'mountain-1' }],
});

storyCard('pestilent-zeds', 'marks the farthest ordinary Zed, and of those the strongest', {
  units: {
    giants: { at: 'mountain-start' },
    near: zed('forest-1', 9, 4),
    weak: zed('suburbs-6', 4, 2),
    z: zed('mountain-6'),
  },
  check: (run) => expect(markedWith(run, 'pestilent')).toEqual(['z']),
});

storyCard('pestilent-zeds', 'after a move with no fight it shoots at the next space, with no Terrain', {
  units: { z: zed('mountain-6', 6, 3), folk: civilians('mountain-4') },
  dice: [6, 6, 2, 3],
  next: onToTheActions,
  fights: [{ kind: 'gunfire', strength: 6, shift: 0 }],
  at: { folk: 'mountain-4' },
  hits: { folk: 2 },
  ends: { infection: 0 },
});

storyCard('alpha-zed', 'the strongest ordinary Zed nearest town leads, and its track moves', {
  units: {
    giants: { at: 'mountain-2' },
    far: zed('mountain-6', 7, 4),
    z: zed('forest-2', 7, 4),
    behind: zed('forest-6'),
    guard: wall('forest-1'),
  },
  dice: [3, 4],
  fights: [{ foes: ['z'], shift: -1 }],
  at: { behind: 'forest-5', far: 'mountain-6' },
  check: (run) => expect(markedWith(run, 'leader')).toEqual(['z']),
});

storyCard('alpha-zed', 'the Leader has its shift in defence too', {
  units: { z: zed('forest-3', 7, 4), guard: wall('forest-1') },
  dice: [6, 6, 3, 4],
  next: [move('straggler', 'highway-6'), move('vip-survivors', 'suburbs-6'), endPhase(), move('guard', 'forest-2')],
  fights: [{ attacking: true, shift: -1 }],
});

storyCard('zed-renewal', 'the weakest Zeds of any kind become fresh ones, and the rest shed their Hits', {
  units: {
    weak: zed('forest-2', 6, 1, { hits: 3, markers: ['fast'] }),
    devastators: { at: 'mountain-1' },
    'infected-vermin': { at: 'suburbs-2', hits: 2 },
    reduced: zed('forest-1', 5, 2, { hits: 5 }),
    full: zed('forest-1', 5, 3, { hits: 2 }),
  },
  placed: ['forest-2', 'mountain-1', 'suburbs-2'],
  at: { weak: 'gone', devastators: 'gone', 'infected-vermin': 'gone' },
  hits: { reduced: 3, full: 0 },
  check(run) {
    expect(unitsOf(run, ({ id }) => id.startsWith('zed-'))).toMatchObject(times(3, { hits: 0, markers: [] }));
    expect(run.state.world.superZedBag).not.toContain('devastators');
  },
});

storyCard('marteuses-scheme', "Zeds on 1-3 for Chaos on the second card's track, then on every Start space", {
  stories: ['adrenaline'],
  markers: { 'suburbs-3': ['chaos'], 'suburbs-4': ['chaos', 'chaos'], 'forest-3': ['chaos'] },
  dice: [4, 3],
  placed: ['suburbs-4', 'forest-start', 'mountain-start', 'highway-start', 'suburbs-start', 'tunnel-start'],
  ends: { hand: ['adrenaline'] },
});

storyCard('deadly-contagion', 'a Super-Zed with no drop in Infection; a fighter in Town Center falls ill', {
  infection: 6,
  stories: [{ track: 'mountain' }],
  units: { ill: civilians('center'), other: civilians('center'), out: civilians('forest-0') },
  choose: ['out', 'ill'],
  zeds: { 'mountain-5': 1 },
  at: { ill: 'hospital', other: 'center' },
  hits: { ill: 3 },
  ends: { superZeds: 1, infection: 6, 'units.ill.coma': false },
});

for (const [choose, at] of [
  [['a'], { a: 'center', ill: 'hospital' }],
  [[], { a: 'hospital', ill: 'cemetery' }],
])
  storyCard('deadly-contagion', `with no free bed it may end in the ${at.ill}`, {
    stories: [{ track: 'mountain' }],
    units: { ill: civilians('center'), a: civilians('hospital'), b: civilians('hospital'), c: civilians('hospital') },
    choose,
    at,
  });
