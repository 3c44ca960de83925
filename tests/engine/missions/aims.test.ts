import { describe, expect, test } from 'vitest';
import { aimMenu, ImpossiblePosition, scenarioGame, scenarioOf } from '../../../src/engine/app';
import { civilians, zed } from '../script';
import { after, END, gameWith, goalsOf, toTheEnd } from './kit';

const DAWN = { is: 'dawn' };
const sixes = Array(30).fill(6);
const ones = Array(30).fill(1);
const move = (unit, to) => ({ type: 'move', unit, to });
const refugees = (at) => ({ is: 'refugees', at });

const farm = { units: { c: civilians('forest-3') } };
const duel = { ammo: 5, dice: sixes, units: { c: civilians('forest-2'), z: zed('forest-3', 2, 1, { hits: 5 }) } };
const doomed = { dice: ones, units: { c: civilians('forest-2', 2, 1, { hits: 3 }), z: zed('forest-3', 9, 4) } };
const homeward = { phase: 'prfn', refugeeMoves: 1, units: { r: refugees('forest-0'), far: refugees('forest-6') } };
const whisper = { units: { c: { is: 'mr-johnson', at: 'forest-3' } }, rumors: { 'tall-mart': 'hidden:forest-3' } };
const lab = { level: 3, supplies: 9, dice: sixes, units: { 'professor-agee': { at: 'laboratory' } } };
const [SHOOT, CHARGE] = [{ type: 'shoot', unit: 'c', target: 'z' }, move('c', 'forest-3')];
const [ARRIVE, REVEAL] = [move('r', 'center'), { type: 'reveal-rumor', unit: 'c' }];
const STUDY = { type: 'research', unit: 'professor-agee' };
const chaos = { markers: { 'forest-4': ['chaos'] } };

describe('at dawn', () => {
  test.each([
    ['won', DAWN, {}],
    ['lost', DAWN, { dice: ones, units: { z: zed('forest-0') }, events: [{ zeds: ['forest'] }] }],
    ['won', { is: 'stock', of: 'ammo', least: 3 }, { ammo: 3 }],
    ['lost', { is: 'stock', of: 'ammo', least: 3 }, { ammo: 2 }],
    ['won', { is: 'stock', of: 'infection', most: 2 }, { infection: 2 }],
    ['lost', { is: 'stock', of: 'infection', most: 2 }, { infection: 3 }],
    ['won', { is: 'chaos', most: 0, track: 'highway' }, chaos],
    ['lost', { is: 'chaos', most: 0 }, chaos],
    ['lost', { is: 'refugees', count: 1 }, { units: { far: refugees('forest-6') } }],
    ['won', { is: 'alive', units: ['c'], unhurt: true }, farm],
    ['lost', { is: 'alive', units: ['c'], unhurt: true }, { units: { c: civilians('center', 4, 2, { hits: 1 }) } }],
    ['won', { is: 'count', role: 'civilians', least: 1 }, farm],
    ['lost', { is: 'count', role: 'civilians', least: 1, at: 'center' }, farm],
    ['won', { is: 'hold', space: 'forest-3' }, farm],
    ['lost', { is: 'hold', space: 'forest-2' }, farm],
    ['lost', { is: 'destroy', units: ['z'] }, duel],
    ['won', { is: 'avoid', mishap: 'hunger' }, { ...farm, supplies: 1, events: [{ eat: 1 }] }],
    ['won', { is: 'avoid', mishap: 'outbreak' }, {}],
    ['won', { is: 'score', least: -50 }, farm],
    ['lost', { is: 'score', least: 500 }, farm],
    ['won', { is: 'path', path: 'units.c.at', oneOf: ['forest-3'] }, farm],
    ['lost', { is: 'path', path: 'units.c.at', noneOf: ['forest-3'] }, farm],
    ['lost', { is: 'reveal', count: 1 }, { rumors: { 'code-black': 'hand' } }],
    ['won', { is: 'unplayed', count: 1 }, { rumors: { 'code-black': 'hand' } }],
    ['lost', { is: 'unplayed', count: 1 }, {}],
    ['lost', { is: 'research', count: 1 }, lab],
  ])('the game is %s with %j', (outcome, aim, position) => {
    const start = gameWith({ goals: [aim] }, position);
    expect(goalsOf(start)[0].status).toBe('open');
    const end = toTheEnd(start);
    expect(end.world.ending.outcome).toBe(outcome);
    expect(goalsOf(end)[0].status).toBe(outcome === 'won' ? 'met' : 'failed');
  });
});

describe('before dawn', () => {
  const EARLY = [
    ['met', { is: 'destroy', units: ['z'] }, duel, SHOOT],
    ['met', { is: 'refugees', count: 1, unit: 'r' }, homeward, ARRIVE],
    ['met', { is: 'reveal', count: 1 }, whisper, REVEAL],
    ['met', { is: 'research', count: 1 }, lab, STUDY],
    ['failed', { is: 'alive', units: ['z'] }, duel, SHOOT],
    ['failed', { is: 'count', role: 'civilians', least: 1, always: true }, doomed, CHARGE],
    ['failed', { is: 'hold', space: 'forest-3', always: true }, farm, move('c', 'forest-2')],
    ['failed', { is: 'stock', of: 'ammo', least: 5, always: true }, duel, SHOOT],
    ['failed', { is: 'avoid', mishap: 'hunger' }, { ...farm, events: [{ eat: 1 }] }, END],
    ['failed', { is: 'avoid', mishap: 'outbreak' }, { infection: 12, dice: ones, events: [{ outbreak: true }] }, END],
    [
      'failed',
      { is: 'refugees', count: 1 },
      {
        dice: ones,
        units: { r: refugees('forest-3'), old: refugees('camp'), z: zed('forest-4') },
        events: [{ zeds: ['forest'] }],
      },
      END,
    ],
  ];

  test.each(EARLY)('a goal that is %s ends the game: %j', (status, aim, position, action) => {
    const { ending, events } = after(gameWith({ goals: [aim] }, position), action).world;
    expect(ending).toMatchObject({ outcome: status === 'met' ? 'won' : 'lost', goal: 'goal-1' });
    expect(events.length).toBeGreaterThan(5);
  });

  test.each(EARLY)('a side goal is %s and play goes on, in an export too: %j', (status, aim, position, action) => {
    const state = after(gameWith({ goals: [DAWN], sideGoals: [aim] }, position), action);
    expect(state.world.ending).toBeNull();
    for (const game of [state, scenarioGame(scenarioOf(state))])
      expect(goalsOf(game).map((goal) => goal.status)).toEqual(['open', status]);
  });

  test('a goal that must always hold stays failed once it holds again', () => {
    const hold = { is: 'hold', space: 'forest-3' };
    const start = gameWith({ goals: [DAWN], sideGoals: [{ ...hold, always: true }, hold] }, farm);
    const end = toTheEnd(after(start, move('c', 'forest-2'), move('c', 'forest-3')));
    expect(goalsOf(end).map(({ status }) => status)).toEqual(['met', 'failed', 'met']);
  });

  test('a goal that is met waits for the others', () => {
    const state = after(gameWith({ goals: [{ is: 'destroy', units: ['z'] }, DAWN] }, duel), SHOOT);
    expect(state.world.ending).toBeNull();
    expect(toTheEnd(state).world.ending).toMatchObject({ outcome: 'won', cause: 'Every goal is met.' });
  });

  test('`round` brings the judging forward, in an export too', () => {
    const state = after(gameWith({ goals: [{ is: 'hold', space: 'forest-3' }], round: 3 }, farm), END);
    expect(toTheEnd(state).world).toMatchObject({ round: 3, ending: { outcome: 'won' } });
    expect(toTheEnd(scenarioGame(scenarioOf(state))).world.round).toBe(2);
  });
});

test.each([
  [{ is: 'teleport' }, {}, /mission.goals.0/],
  [{ is: 'stock', of: 'ammo' }, {}, /needs "least" or "most"/],
  [{ is: 'stock', of: 'ammo', least: 21 }, {}, /at least 21, which cannot be/],
  [{ is: 'count', role: 'hero', least: 3, most: 2 }, {}, /cannot be/],
  [{ is: 'count', role: 'hero', least: 1, at: 'moon' }, {}, /"moon"/],
  [{ is: 'chaos', most: -1 }, {}, /cannot be/],
  [{ is: 'chaos', most: 0, track: 'tunnel' }, {}, /track, which this game lacks/],
  [{ is: 'refugees', count: 3 }, homeward, /the table has fewer/],
  [{ is: 'refugees', count: 0 }, homeward, /met before the game begins/],
  [{ is: 'refugees', count: 1, unit: 'c' }, { units: { ...homeward.units, ...farm.units } }, /missed before/],
  [{ is: 'alive', units: ['nobody'] }, {}, /"nobody", which is not in play/],
  [{ is: 'destroy', units: [] }, {}, /names no unit/],
  [{ is: 'destroy', units: ['c'] }, farm, /only for foes/],
  [{ is: 'hold', space: 'tunnel-2' }, {}, /not on the board/],
  [{ is: 'hold', space: 'forest-2', always: true }, farm, /missed before the game begins/],
  [{ is: 'reveal', count: 2 }, { rumorPool: ['tall-mart'] }, /2 rumors, and the game has 1/],
  [{ is: 'reveal', count: 1 }, { modules: [] }, /needs Rumor Mill/],
  [{ is: 'unplayed', count: 1 }, { rumorPool: ['tall-mart'] }, /the game has 0/],
  [{ is: 'research', count: 1 }, {}, /needs Research/],
  [{ is: 'research', count: 30 }, lab, /30 Research cards/],
  [{ is: 'research', card: 'alchemy' }, lab, /not in the Research deck/],
])('%j is refused with the cause', (aim, position, cause) => {
  expect(() => gameWith({ goals: [aim] }, position)).toThrow(cause);
});

test('the title of a goal says where its Zeds are now', () => {
  const position = { units: { z: zed('forest-4') }, events: [{ zeds: ['forest'] }] };
  const state = after(gameWith({ goals: [{ is: 'destroy', units: ['z'] }] }, position), END);
  expect(goalsOf(state)[0].title).toBe('Destroy the Zeds now at The Farm');
});

test('every goal on the menu can be set, on any seed', () => {
  const position = { ...lab, units: { ...lab.units, ...duel.units, r: refugees('forest-1') } };
  const menu = aimMenu(gameWith(undefined, position));
  const options = menu.flatMap((kind) => kind.options);
  expect(new Set(options.map(({ aim }) => aim.is)).size).toBe(13);
  for (const [seed, { aim, title }] of options.entries())
    expect(goalsOf(gameWith({ goals: [aim] }, { ...position, seed }))[0].title).toBe(title);
  expect(() => scenarioGame({ setup: { level: 2, modules: [] }, mission: { goals: [DAWN] } })).toThrow(
    ImpossiblePosition,
  );
});
