import { expect } from 'vitest';
import { civilians, eventCard, unitsOf, wall, zed } from '../kit';

eventCard('tunnel-bats', 'the deepest fighter takes 1 Hit and retreats, and Infection rises by 1', {
  units: { deep: civilians('tunnel-2'), near: civilians('tunnel-0'), above: civilians('highway-6') },
  at: { deep: 'tunnel-1', near: 'tunnel-0' },
  hits: { deep: 1, near: 0, above: 0 },
  ends: { infection: 1 },
});

eventCard('tunnel-bats', 'with nobody in the tunnel nothing happens', {
  units: { home: civilians('center') },
  hits: { home: 0 },
  ends: { infection: 0 },
});

// These activate the tunnel twice first. Entranced Zeds holds it still, so the Zeds surface from where they stand.
const SURFACINGS = ['tunnel-zeds-surface-orange', 'tunnel-zeds-surface-red'];
const held = { level: 5, hand: ['entranced-zeds'], choose: ['entranced-zeds'] };

eventCard(SURFACINGS, 'Zeds on #7 to #3 come up by their shafts, rolling only in the Catacombs', {
  ...held,
  units: Object.fromEntries(['start', 7, 6, 5, 4, 3, 2].map((number) => [`z${number}`, zed(`tunnel-${number}`)])),
  dice: [3, 1],
  at: {
    zstart: 'tunnel-start',
    z7: 'suburbs-4',
    z6: 'highway-3',
    z5: 'forest-3',
    z4: 'mountain-4',
    z3: 'forest-3',
    z2: 'tunnel-2',
  },
  marked: { 'suburbs-4': ['chaos'], 'forest-3': ['chaos'] },
});

eventCard(SURFACINGS, 'in the Catacombs 4 stays, and 6 wanders off and moves no further, or is lost for good', {
  ...held,
  units: { stays: zed('tunnel-5', 7, 4), wanders: zed('tunnel-5', 6, 3), lost: zed('tunnel-5', 5, 3) },
  dice: [4, 6, 4, 6, 5],
  at: { stays: 'tunnel-5', wanders: 'tunnel-4', lost: 'gone' },
});

eventCard(SURFACINGS, 'a full exit keeps a Zed below, and one that comes up attacks', {
  ...held,
  units: {
    kept: zed('tunnel-7'),
    a: zed('suburbs-4'),
    b: zed('suburbs-4'),
    up: zed('tunnel-6'),
    guard: wall('highway-3'),
  },
  dice: [3, 4],
  fights: [{ space: 'highway-3', shift: 1 }],
  at: { kept: 'tunnel-7', up: 'highway-4' },
});

for (const [index, at] of ['highway-3', 'highway-3', 'forest-3', 'forest-3', 'forest-3', 'tunnel-5'].entries())
  eventCard('catacombs-zeds-surface', `${index + 1} leaves a Zed of the Catacombs on ${at}`, {
    units: { z: zed('tunnel-5'), other: zed('tunnel-4') },
    dice: at === 'tunnel-5' ? [6] : [index + 1, 3],
    at: { z: at, other: 'tunnel-4' },
  });

eventCard('catacombs-zeds-surface', '#5 goes before #3, and each must still find its way', {
  units: { inner: zed('tunnel-3'), outer: zed('tunnel-5') },
  dice: [1, 5, 3, 1],
  at: { outer: 'tunnel-5', inner: 'forest-3' },
});

for (const [dice, outer, inner] of [
  [[1, 2], 2, 1],
  [[5, 6], 1, 0],
])
  eventCard('catacombs-fill', `${dice.join(' and ')} put ${outer} on #5 and ${inner} on #3`, {
    dice,
    zeds: { 'tunnel-5': outer, 'tunnel-3': inner },
  });

eventCard('catacombs-fill', 'a new Zed attacks a unit there', {
  units: { guard: wall('tunnel-3') },
  dice: [6, 2, 3, 4],
  fights: [{ space: 'tunnel-3', attacking: false }],
});

const newcomer = (run) => {
  const [id] = run.events.find(({ type, rule }) => type === 'enter' && rule === 'zed-in-the-office').units;
  return unitsOf(run, (unit) => unit.id === id)[0];
};

eventCard('zed-in-the-office', 'a Super-Zed, if the map has none', {
  ...held,
  choose: ['pass', 'pass', 'entranced-zeds'],
  placed: ['tunnel-4'],
  check: (run) => expect(newcomer(run).role).toBe('super-zed'),
});

eventCard('zed-in-the-office', 'otherwise an ordinary Zed, outward of a full Office', {
  units: { giants: { at: 'tunnel-4' } },
  dice: [4],
  placed: ['tunnel-5'],
  check: (run) => expect(newcomer(run).role).toBe('zed'),
});
