import { expect, test } from 'vitest';
import { applyAction, previewAction, scenarioGame, unspentOf } from '../../../src/engine/app';

const setup = { level: 5, modules: ['trains', 'rumors'] };
const game = (position) => scenarioGame({ setup, position: { actions: 0, ...position } });
const warnings = (state) => previewAction(state, { type: 'end-phase' }).warnings;
const town = (hero) => ({ [hero]: { at: 'center' } });

test('a free Action counts until it has been taken and spent', () => {
  const state = game({ units: town('deputy-schmidt') });
  expect(warnings(state)).toEqual(['Free, and still unused: Initiative (Deputy Schmidt).']);
  const taken = applyAction(state, { type: 'use-ability', unit: 'deputy-schmidt', ability: 'initiative' }).state;
  expect(unspentOf(taken)).toEqual({ actions: 1, free: [], movements: 0 });
  expect(warnings(applyAction(taken, { type: 'move', unit: 'deputy-schmidt', to: 'forest-0' }).state)).toEqual([]);
});

test('an item that brings an Action counts too', () => {
  const state = game({ units: town('pickles'), rumors: { 'pulsing-green-crystal': 'held:pickles' } });
  expect(warnings(state)).toEqual([expect.stringContaining('Pulsing Green Crystal')]);
});

test('one that has a price counts, but is no reason to ask', () => {
  const state = game({ units: town('professor-agee') });
  expect(unspentOf(state).free).toMatchObject([{ priced: true }]);
  expect(warnings(state)).toEqual([]);
});

test('ending PRFN warns of Movements only while something can use one', () => {
  const fleeing = (units) => game({ phase: 'prfn', refugeeMoves: 2, units });
  expect(warnings(fleeing({ 'wh-cargo': { at: 'center' } }))).toEqual(['2 Refugee Movements will be lost.']);
  expect(warnings(fleeing({ rangers: { at: 'forest-2' } }))).toEqual([]);
});
