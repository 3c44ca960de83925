import { expect, test } from 'vitest';
import { Learner } from '../../src/advisor/learn/learner';
import { lessonFrom } from '../../src/advisor/learn/record';
import { FIRST_TUNING_SEED, tuningSetup } from '../../src/advisor/learn/tuning';
import { sketchOf } from '../../src/advisor/sketch/sketch';
import { offerSteps } from '../../src/advisor/sketch/steps';
import { FEATURES } from '../../src/advisor/value/features';
import { Judge } from '../../src/advisor/value/judge';
import { chanceFrom, Network, ROW, UNTUNED } from '../../src/advisor/value/network';
import weights from '../../src/advisor/value/weights.json';
import { checkSetup, directPath } from '../../src/engine/app';
import { BOTH, playedGame, position } from './positions';

const setup = { level: 2, length: 'short', modules: BOTH, seed: 11 };
const game = playedGame(setup);
const atRest = game.states.filter(({ world, decision }) => !decision && !world.ending);

test('the stored weights are those of today’s features', () => {
  expect(Object.keys(weights.features).sort()).toEqual(FEATURES.toSorted());
  expect(Object.values(weights.features).every((row) => row.length === ROW)).toBe(true);
  // An example keeps each feature's index in one byte.
  expect(FEATURES.length).toBeLessThanOrEqual(256);
});

test('learning moves the estimate toward how games came out', () => {
  const last = sketchOf(directPath(game.states[game.actions.findLastIndex(({ type }) => type === 'end-phase')]));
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
  for (let seed = FIRST_TUNING_SEED; seed < FIRST_TUNING_SEED + 240; seed++)
    expect(checkSetup(tuningSetup(seed))).toBeNull();
});

test('what the judge remembers never changes what it says', () => {
  const network = new Network(weights);
  const judge = new Judge(network);
  for (const state of atRest) {
    const sketch = sketchOf(directPath(state));
    expect(judge.worth(sketch)).toBeCloseTo(new Judge(network).worth(sketch), 9);
  }
});

test('the steps of a sketch are nearly all legal, and the sure ones end where the engine ends', () => {
  const facts = ({ pieces, supplies, ammo, actions }) =>
    `${pieces.map(({ id, site, hits }) => `${id} ${site.place} ${hits}`).sort()} ${[supplies, ammo, actions]}`;
  const tally = { offered: 0, legal: 0, sure: 0, alike: 0 };
  for (const state of atRest.filter((_, index) => index % 6 === 0)) {
    const table = directPath(state);
    offerSteps(sketchOf(table), ({ actions: [action, ...more], outcomes }) => {
      expect(outcomes.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1);
      tally.offered++;
      if (table.check(action)) return 0;
      tally.legal++;
      if (outcomes.length > 1 || more.length > 0) return 0;
      const played = directPath(state);
      played.act(action);
      tally.sure++;
      tally.alike += Number(facts(sketchOf(played)) === facts(outcomes[0].sketch));
      return 0;
    });
  }
  expect(tally.sure).toBeGreaterThan(300);
  expect(tally.legal / tally.offered).toBeGreaterThan(0.97);
  expect(tally.alike / tally.sure).toBeGreaterThan(0.95);
});

test('a sketch stops Pickles at the first Zeds, as the engine does', () => {
  const units = { pickles: { at: 'forest-0' }, z: { is: 'zed', at: 'forest-2', strength: [5, 3] } };
  const goals = [];
  offerSteps(sketchOf(directPath(position({ actions: 1, units }))), ({ actions: [{ to }] }) => goals.push(to));
  expect(goals.filter((to) => to?.startsWith('forest')).sort()).toEqual(['forest-1', 'forest-2']);
});
