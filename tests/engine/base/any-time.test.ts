import { expect, test } from 'vitest';
import { applyAction, scenarioGame, summarize } from '../../../src/engine/app';

const start = (position, dice = []) => scenarioGame({ setup: { level: 5, modules: ['rumors'] }, position, dice });
const play = (state, ...options) =>
  options.reduce(
    (now, option) => applyAction(now, { type: 'choose', option }).state,
    applyAction(state, { type: 'end-phase' }).state,
  );
const zed = (at) => ({ is: 'zed', at, strength: [4, 2] });

test('an Outbreak check that could fail offers what lowers Infection, and again while it still could', () => {
  const hand = ['bonfire', 'desperate-measures'];
  const state = start({ infection: 6, ammo: 1, hand, events: [{ outbreak: true }] }, [1, 1]);
  expect(play(state).decision.options).toEqual([...hand, 'pass']);
  expect(play(state, 'bonfire').decision.options).toEqual(['desperate-measures', 'pass']);
  expect(summarize(play(state, 'desperate-measures'))).toMatchObject({ infection: 1, hand: ['bonfire'], round: 2 });
  expect(play(state, 'desperate-measures').decision).toBeUndefined();
});

test('a card that cannot be paid for is not offered', () => {
  const position = { infection: 6, hand: ['desperate-measures'], events: [{ outbreak: true }] };
  expect(play(start(position, [6, 6])).decision).toBeUndefined();
});

test('Bonfire is not offered when Infection would reach 13 all the same', () => {
  const units = { z: zed('forest-5'), y: zed('forest-6'), x: zed('forest-4') };
  // Three Zeds on the track raise Infection by 3 as the Zeds Phase starts.
  const offers = (infection) => {
    let state = play(start({ infection, units, hand: ['bonfire'], events: ['forest-night-attack'] }, Array(9).fill(6)));
    if (state.decision?.rule === 'infection.check')
      state = applyAction(state, { type: 'choose', option: 'pass' }).state;
    return state.decision?.options.includes('bonfire') ?? false;
  };
  expect([9, 10, 11, 12].map(offers)).toEqual([false, true, true, false]);
});

test('Scout Parties is offered before Zeds move onto Refugees, who get away', () => {
  const units = { z: zed('forest-3'), r: { is: 'refugees', at: 'forest-2' } };
  const state = start({ units, hand: ['scout-parties'], events: [{ zeds: ['forest'] }] });
  expect(summarize(play(state, 'scout-parties')).units).toMatchObject({ z: { at: 'forest-2' }, r: { at: 'forest-1' } });
});

test('hunger offers the Hardware Store and Supply Drop alike, until the town is fed', () => {
  const state = start({
    units: { 'sheriff-hunt': { at: 'center' } },
    hand: ['supply-drop'],
    rumors: { 'giant-hardware-store': 'hand', 'police-gun-cabinet': 'hand' },
    events: [{ eat: 3 }],
  });
  expect(play(state).decision.options).toEqual(['supply-drop', 'giant-hardware-store', 'pass']);
  expect(summarize(play(state, 'supply-drop', 'giant-hardware-store')).supplies).toBe(6);
  expect(play(state, 'giant-hardware-store').decision).toBeUndefined();
});
