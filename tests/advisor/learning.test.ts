import { expect, test } from 'vitest';
import { advise } from '../../src/advisor';
import { answerByHabit, passPhase } from '../../src/advisor/habits';
import { imagine } from '../../src/advisor/imagine';
import { Learner } from '../../src/advisor/learn/learner';
import { lessonFrom } from '../../src/advisor/learn/record';
import { sketchOf } from '../../src/advisor/sketch/sketch';
import { offerSteps } from '../../src/advisor/sketch/steps';
import { FEATURES } from '../../src/advisor/value/features';
import { Judge } from '../../src/advisor/value/judge';
import { chanceFrom, HAZARD, Network, ROW, UNTUNED } from '../../src/advisor/value/network';
import weights from '../../src/advisor/value/weights.json';
import { FIRST_TUNING_SEED, tuningFixture } from '../../src/cli/training/fixtures';
import { checkSetup, directPath, disguise } from '../../src/engine/app';
import { civilians, zed } from '../engine/script';
import { after, BOTH, midGame, playedGame, position } from './positions';

const setup = { level: 2, length: 'short', modules: BOTH, seed: 12 };
const game = playedGame(setup);
const atRest = game.states.filter(({ world, decision }) => !decision && !world.ending);

test('the stored weights are those of today’s features', () => {
  // A new Hero needs no tuning.
  const needed = FEATURES.filter((name) => name in weights.features || !name.startsWith('is:'));
  expect(Object.keys(weights.features).sort()).toEqual(needed.toSorted());
  expect(Object.values(weights.features).every((row) => row.length === ROW)).toBe(true);
  expect(Object.values(weights.features).filter((row) => row[HAZARD] < 0)).toEqual([]);
});

test('learning moves the estimate toward how games came out', () => {
  // In the last rounds, little but the next Zeds Phase counts, and that is worked out and not learned.
  const isLate = ({ type }, index) => type === 'end-phase' && game.states[index].world.events.length >= 4;
  const last = sketchOf(directPath(game.states[game.actions.findLastIndex(isLate)]));
  const learned = (outcome) => {
    let draws = 0;
    const learner = new Learner(UNTUNED, () => ((draws++ * 7919) % 1000) / 1000);
    const lesson = { ...lessonFrom(setup, game.actions), outcome };
    for (let step = 0; step < 200; step++) learner.study([lesson], [], { rate: 0.01, lambda: 0.7, decay: 0, trust: 0 });
    return chanceFrom(new Judge(learner.average).worth(last));
  };
  expect(learned(1) - learned(0)).toBeGreaterThan(0.5);
});

test('a kept game that the rules no longer allow teaches nothing', () => {
  expect(lessonFrom(setup, game.actions.slice(0, -1))).toBeUndefined();
  expect(lessonFrom(setup, [{ type: 'heal', unit: 'nobody' }, ...game.actions])).toBeUndefined();
});

test('tuning plays only setups that the rules have', () => {
  const fixtures = Array.from({ length: 340 }, (_, index) => tuningFixture(FIRST_TUNING_SEED + index));
  expect(new Set(fixtures.map(({ kind }) => kind)).size).toBe(3);
  for (const { setup } of fixtures) if (setup) expect(checkSetup(setup)).toBeNull();
});

test('what the judge remembers never changes what it says', () => {
  const network = new Network(weights);
  const judge = new Judge(network);
  for (const state of atRest) {
    const sketch = sketchOf(directPath(state));
    expect(judge.worth(sketch)).toBeCloseTo(new Judge(network).worth(sketch), 9);
  }
});

test('in an imagined game, a fight on one track changes no dice on another', () => {
  const event = { refugeeMoves: 1, outbreak: false, eat: 0, zeds: ['forest', 'highway'], actions: 2 };
  const highway = { c: civilians('highway-1', 4, 2), z: zed('highway-2', 5, 3) };
  const outcomes = (forest) =>
    [0, 1, 2, 3, 4, 5, 6, 7].map((sample) => {
      const { world } = position({ phase: 'prfn', units: { ...highway, y: zed('forest-2', 5, 3), ...forest } });
      const table = imagine({ world: { ...world, event } }, sample);
      passPhase(table);
      return ['c', 'z'].map((id) => `${table.game.byId.get(id).at} ${table.game.byId.get(id).hits}`).join();
    });
  expect(new Set(outcomes({})).size).toBeGreaterThan(2);
  expect(outcomes({ d: civilians('forest-1', 4, 2) })).toEqual(outcomes({}));
});

test('a Hero who falls gets a saving roll, and the bed of Refugees in a coma', () => {
  const asleep = { is: 'refugees', at: 'hospital', coma: true };
  const units = {
    a: asleep,
    b: asleep,
    c: asleep,
    'miguel-santana': { at: 'forest-1', hits: 3 },
    z: zed('forest-2', 9, 4),
  };
  const start = midGame({ actions: 1, dice: [1, 1, 1, 6], units });
  const fallen = after(start, { type: 'move', unit: 'miguel-santana', to: 'forest-2' });
  const [roll] = advise(fallen).actions;
  expect(roll.option).toBe('roll');
  expect(advise(after(fallen, roll)).actions[0].option).toMatch(/^[abc]$/);
});

test('every step of every plan is legal in its turn, whatever the dice', () => {
  const games = [
    game,
    playedGame({ level: 5, length: 'short', modules: BOTH, houseRules: ['word-gets-around'], seed: 4 }),
  ];
  const states = games.flatMap(({ states }) => states.filter(({ world, decision }) => !decision && !world.ending));
  let later = 0;
  for (const state of states.filter((_, index) => index % 9 === 0)) {
    const { actions } = advise(state);
    later += actions.length - 1;
    for (const seed of [1, 2, 3]) {
      const table = directPath(state);
      disguise(table.game, seed, 4);
      for (const action of actions) {
        if (action.type !== 'choose') answerByHabit(table);
        expect(table.check(action), JSON.stringify(actions)).toBeNull();
        table.act(action);
      }
    }
  }
  expect(later).toBeGreaterThan(8);
});

test.each([
  ['a forager’s doubles count twice', 'mr-johnson', 'forest-3'],
  ['Otto adds 1', 'otto-hauser', 'mountain-4'],
  ['Rusty always finds something', 'rusty-staub', 'suburbs-3'],
])('a sketch has the engine’s odds for a Forage: %s', (_, id, at) => {
  const start = position({ actions: 1, units: { [id]: { at } } }, { level: 4 });
  const forage = { type: 'forage', unit: id };
  let [expected, found] = [0, 0];
  offerSteps(sketchOf(directPath(start)), ({ actions: [{ type }], outcomes }) => {
    if (type === 'forage')
      expected = outcomes.reduce((sum, { chance, sketch }) => sum + chance * (sketch.supplies + sketch.ammo), 0);
  });
  for (let dice = 0; dice < 36; dice++) {
    const table = directPath({ world: { ...start.world, dice: [1 + (dice % 6), 1 + Math.floor(dice / 6)] } });
    table.act(forage);
    answerByHabit(table);
    found += (table.world.supplies + table.world.ammo) / 36;
  }
  expect(found).toBeGreaterThan(0.5);
  expect(expected).toBeCloseTo(found);
});

test('a sketch offers no move on the mountain track in the Downpour', () => {
  const start = position({ actions: 2, units: { 'mr-johnson': { at: 'center' }, 'express-bv': { at: 'center' } } });
  const goals = (lasting) => {
    const found = [];
    offerSteps(sketchOf(directPath({ world: { ...start.world, lasting } })), ({ actions: [{ to }] }) => found.push(to));
    return found.filter((to) => to?.startsWith('mountain'));
  };
  expect(goals([]).length).toBeGreaterThan(2);
  expect(goals([{ kind: 'story', id: 'mountain-downpour', until: 'round' }])).toEqual([]);
});

test('a sketch stops Pickles at the first Zeds, as the engine does', () => {
  const units = { pickles: { at: 'forest-0' }, z: { is: 'zed', at: 'forest-2', strength: [5, 3] } };
  const goals = [];
  offerSteps(sketchOf(directPath(position({ actions: 1, units }))), ({ actions: [{ to }] }) => goals.push(to));
  expect(goals.filter((to) => to?.startsWith('forest')).sort()).toEqual(['forest-1', 'forest-2']);
});
