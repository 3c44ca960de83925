import { describe, expect, test } from 'vitest';
import { applyAction, summarize } from '../../../src/engine/app';
import {
  activating,
  civilians,
  endPhase,
  heal,
  move,
  pause,
  playOut,
  refugees,
  rule,
  see,
  shoot,
  villagers,
  zed,
} from '../steps';

const forest = { events: activating('forest') };

describe('zeds.activate', () => {
  rule('an empty track gets a new Zed, which moves only in the next activation', {
    events: activating('forest', 'highway', 'highway'),
    script: [
      endPhase(),
      see({ 'zeds.forest-start': 1, 'zeds.highway-start': 0, 'zeds.highway-6': 1, 'zeds.mountain-start': 0 }),
    ],
  });
  rule('the nearest mob moves first and makes room, and each moves once', {
    ...forest,
    units: { w: zed('forest-6'), x: zed('forest-6'), y: zed('forest-start'), z: zed('forest-start') },
    script: [
      endPhase(),
      see({ w: { at: 'forest-5' }, x: { at: 'forest-5' }, 'zeds.forest-6': 2, 'zeds.forest-start': 0 }),
    ],
  });
  rule('with room for one, the stronger goes; the beaten Zed does not move twice', {
    ...forest,
    units: { a: civilians('forest-1'), x: zed('forest-2', 4, 2), y: zed('forest-3', 3, 1), z: zed('forest-3', 6, 3) },
    dice: [6, 6],
    script: [endPhase(), see({ x: { at: 'forest-2' }, z: { at: 'forest-2' }, y: { at: 'forest-3' } })],
  });
  rule('board.no-entry: Zeds behind it stay put', {
    units: { z: zed('mountain-5') },
    events: ['mine-blast'],
    script: [endPhase(), see({ z: { at: 'mountain-5' } })],
  });
  rule('with every track, the players set the order', {
    events: [{ zeds: 'all' }],
    script: [pause(endPhase('highway')), see({ 'zeds.highway-start': 1, 'zeds.forest-start': 0 })],
    offers: ['forest', 'mountain', 'suburbs', 'pass'],
  });
});

describe('zeds.goodbye', () => {
  rule('a Barricade falls as Zeds leave it, a Stronghold never', {
    units: { y: zed('forest-3'), z: zed('highway-2') },
    markers: { 'forest-2': ['barricade'], 'highway-2': ['stronghold'] },
    events: [...activating('forest', 'highway'), ...activating('forest')],
    script: [
      endPhase(),
      see({ 'markers.forest-2': ['barricade'], 'markers.highway-2': ['stronghold'] }),
      endPhase(),
      see({ 'markers.forest-2': [] }),
    ],
  });
  rule('a retreat leaves it standing', {
    ...forest,
    units: { a: civilians('forest-1'), z: zed('forest-2') },
    markers: { 'forest-1': ['barricade'] },
    dice: [6, 6],
    script: [endPhase(), see({ z: { at: 'forest-2' }, 'markers.forest-1': ['barricade'] })],
  });
});

describe('zeds.arrive', () => {
  rule('a named space gets 1 Chaos marker, unless it has one', {
    ...forest,
    units: { x: zed('forest-2'), y: zed('forest-4'), z: zed('forest-5') },
    markers: { 'forest-4': ['chaos'] },
    script: [
      endPhase(),
      see({ 'markers.forest-1': [], 'markers.forest-3': ['chaos'], 'markers.forest-4': ['chaos'], chaosPool: 8 }),
    ],
  });
  const village = { a: civilians('forest-4'), v: villagers('forest-4'), z: zed('forest-5') };
  rule('a Village that holds keeps its Villagers and gets no Chaos', {
    ...forest,
    units: village,
    dice: [6, 6],
    script: [endPhase(), see({ v: { is: 'villagers' }, chaosPool: 10 })],
  });
  rule('a Village that falls sends them fleeing', {
    ...forest,
    units: village,
    dice: [2, 3],
    script: [endPhase(), see({ v: { is: 'refugees', at: 'forest-3' }, chaosPool: 9, infection: 1 })],
  });
  rule('Villagers with Zeds on their way are devoured', {
    infection: 5,
    units: { v: villagers('forest-4'), z: zed('forest-3') },
    events: [{ outbreak: true }],
    stories: [{ track: 'forest' }],
    dice: [1, 1, 6, 6],
    script: [endPhase('cemetery'), see({ v: { at: 'cemetery' }, infection: 2 })],
  });
  rule('so are those whose way is closed', {
    units: { v: villagers('mountain-5'), z: zed('mountain-6') },
    events: ['mine-blast'],
    script: [endPhase('cemetery'), see({ v: { at: 'cemetery' }, infection: 2 })],
  });
  rule('nobody fights or is devoured on a Start space', {
    ...forest,
    units: { a: civilians('forest-start'), r: refugees('forest-start') },
    script: [endPhase(), see({ 'zeds.forest-start': 1, a: { hits: 0 }, r: { at: 'forest-start' }, infection: 0 })],
  });
  rule('Zeds attack Looters, who shield Refugees', {
    units: { looters: 'forest-2', r: refugees('forest-1'), z: zed('forest-3', 6, 3) },
    events: activating('forest', 'forest'),
    dice: [6, 6],
    columns: ['Equal'],
    script: [endPhase(), see({ r: { at: 'forest-1' }, z: { at: 'forest-2' } })],
  });
});

describe('refugees.devoured', () => {
  rule('2 Infection for each, and a saving roll', {
    ...forest,
    units: { r: refugees('forest-1'), s: refugees('forest-1'), z: zed('forest-2') },
    dice: [4, 3],
    script: [
      endPhase('roll', 'roll'),
      see({ r: { at: 'hospital', coma: true }, s: { at: 'cemetery' }, infection: 5 }),
      heal('r'),
      see({ r: { coma: false, hits: 0 } }),
    ],
  });
  rule('when their guard walks off', {
    actions: 1,
    units: { pickles: 'forest-2', r: refugees('forest-2'), z: zed('forest-2') },
    script: [move('pickles', 'forest-1', 'cemetery'), see({ r: { at: 'cemetery' }, infection: 2 })],
  });
});

describe('zeds.supply', () => {
  test('a killed Zed goes back to the bag, and a Super-Zed does not', () => {
    const { world } = playOut({
      actions: 2,
      ammo: 2,
      units: { a: civilians('center'), z: zed('forest-0', 9, 4, { hits: 5 }), giants: { at: 'highway-0', hits: 5 } },
      dice: [6, 6, 6, 6],
      script: [shoot('a', 'z'), shoot('a', 'giants')],
    }).state;
    expect([world.zedBag.length, world.superZedBag.length]).toEqual([34, 8]);
  });
  test.each([
    ['zedBag', { events: activating('forest') }, 1],
    ['superZedBag', { infection: 12, units: { 'infected-vermin': 'highway-6' }, stories: [{ track: 'forest' }] }, 0],
  ])('an empty %s gives the other kind', (bag, position, superZeds) => {
    const { world } = playOut({ ...position, script: [] }).state;
    const { state } = applyAction({ world: { ...world, [bag]: [] } }, { type: 'end-phase' });
    const after = summarize(state);
    expect([after.superZeds, after.zeds['forest-start'] + after.zeds['forest-4']]).toEqual([superZeds, 1]);
  });
  const outbreak = { infection: 5, events: [{ outbreak: true }], stories: [{ track: 'highway' }], dice: [1, 1, 1, 1] };
  const filled = (...spaces) =>
    Object.fromEntries(spaces.flatMap((space) => [1, 2].map((copy) => [`${space}-zed-${copy}`, zed(space)])));
  const full = ['highway-5', 'highway-6', 'highway-start'];
  rule('a full space sends the new Zed outward', {
    ...outbreak,
    units: filled('highway-5'),
    script: [endPhase(), see({ 'zeds.highway-5': 2, 'zeds.highway-6': 1 })],
  });
  rule('then to another Start space with room', {
    ...outbreak,
    units: filled(...full, 'forest-start'),
    script: [pause(endPhase())],
    offers: ['mountain-start', 'suburbs-start'],
  });
  rule('then back to the bag', {
    ...outbreak,
    units: filled(...full, 'forest-start', 'mountain-start', 'suburbs-start'),
    script: [endPhase(), see({ phase: 'action', 'zeds.highway-start': 2, 'zeds.highway-4': 0 })],
  });
});
