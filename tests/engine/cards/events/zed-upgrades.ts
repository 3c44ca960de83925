import { expect } from 'vitest';
import { civilians, endPhase, eventCard, markedWith, move, shoot, wall, zed } from '../kit';

for (const [marker, start] of [
  ['tenacious', 'mountain-start'],
  ['toxic', 'highway-start'],
  ['fast', 'forest-start'],
  ['smart', 'suburbs-start'],
]) {
  const isLate = marker === 'smart';
  eventCard(`${marker}-zeds`, `a new Zed on ${start}; the strongest ordinary Zed as it stands gets the marker`, {
    level: 4,
    units: {
      giants: { at: 'tunnel-7' },
      reduced: zed('tunnel-6', 11, 4, { hits: 3 }),
      a: zed('tunnel-2', 10, 4),
      b: zed('tunnel-1', 10, 4),
    },
    choose: ['giants', 'reduced', 'a'],
    next: isLate ? [endPhase('giants', 'reduced', 'a')] : [],
    placed: [start],
    check: (run) => expect(markedWith(run, marker)).toEqual(['a']),
  });
}

eventCard('tenacious-zeds', 'the new Zed counts', {
  check: (run) => expect(markedWith(run, 'tenacious')).toHaveLength(1),
});

eventCard('tenacious-zeds', 'each Hit on the marked Zed is cancelled on 1-3', {
  ammo: 1,
  units: { z: zed('forest-2', 10, 4), guard: wall('forest-1') },
  dice: [3, 4, 3, 4, 1],
  next: [shoot('guard', 'z')],
  hits: { z: 1 },
});

eventCard('toxic-zeds', 'a fight with the marked Zed raises Infection by 3', {
  units: { z: zed('suburbs-2', 10, 4), guard: wall('suburbs-1') },
  dice: [3, 4],
  next: [move('guard', 'suburbs-2')],
  ends: { infection: 3 },
});

eventCard('fast-zeds', 'the marked Zed moves twice in each activation, the second time alone', {
  units: { z: zed('forest-6', 10, 4), mate: zed('forest-6') },
  at: { z: 'forest-2', mate: 'forest-4' },
});

eventCard('smart-zeds', 'the marked Zed has 1 shift when it attacks, and none in defence', {
  units: { z: zed('forest-2', 10, 10), guard: wall('forest-1') },
  events: [{ zeds: ['forest'], actions: 1 }],
  dice: [4, 4, 6, 6],
  next: [endPhase(), move('guard', 'forest-2')],
  fights: [
    { attacking: false, shift: -1 },
    { attacking: true, shift: 0 },
  ],
});

/** The guard shoots a Zed that carries these markers, before the card comes. */
const afterKilling = (...markers) => ({
  actions: 1,
  ammo: 1,
  units: {
    guard: wall('mountain-0'),
    dead: zed('mountain-1', 5, 3, { hits: 5, markers }),
    z: zed('mountain-6', 9, 4),
    weak: zed('tunnel-6'),
  },
  first: [shoot('guard', 'dead')],
  firstDice: [3, 4],
});

eventCard('zed-marker-returns', 'a removed marker of your choice goes on the strongest ordinary Zed', {
  ...afterKilling('toxic', 'leader', 'pestilent'),
  choose: ['pestilent', 'fast', 'leader'],
  check: (run) => expect([markedWith(run, 'leader'), markedWith(run, 'toxic')]).toEqual([['z'], []]),
});

eventCard('zed-marker-returns', 'Pestilent does not return', {
  ...afterKilling('pestilent'),
  check: (run) => expect(markedWith(run, 'pestilent')).toEqual([]),
});

// Neither card activates the suburbs.
const FEEDERS = {
  on: zed('suburbs-5', 5, 3, { hits: 1 }),
  beside: zed('suburbs-1', 5, 3, { hits: 3 }),
  guarded: zed('suburbs-2', 5, 3, { hits: 2 }),
  guard: civilians('suburbs-3'),
  giants: { at: 'suburbs-6', hits: 5 },
  'noelle-razer': { at: 'suburbs-6', hits: 1 },
  twice: zed('suburbs-0', 5, 3, { hits: 5 }),
};

for (const [id, giants] of [
  ['all-zeds-feed', 4],
  ['ordinary-zeds-feed', 5],
])
  eventCard(id, 'Zeds on or beside an unguarded Village or Town space heal once', {
    units: FEEDERS,
    hits: { on: 0, beside: 2, twice: 4, guarded: 2, giants, 'noelle-razer': 1 },
  });
