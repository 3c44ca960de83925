import { expect, test } from 'vitest';
import { play } from '../script';

const linesOf = (spec) => play({ modules: [], ...spec }).events.map(({ text }) => text);

test('a gain from a passive ability names its unit', () => {
  const lines = linesOf({
    actions: 1,
    units: { 'rusty-staub': { at: 'forest-3' } },
    dice: [1],
    script: [{ do: { type: 'forage', unit: 'rusty-staub' } }],
  });
  expect(lines).toEqual(['Forage for Rusty Staub: rolled 1. Nothing.', 'Rusty Staub: Supplies +1, now 1.']);
});

test('Actions for a whole audience take one line', () => {
  const lines = linesOf({
    units: { 'mayor-hernandez': { at: 'center' }, pickles: { at: 'center' }, 'rusty-staub': { at: 'center' } },
    script: [{ do: { type: 'use-ability', unit: 'mayor-hernandez', ability: 'rousing-speech' } }],
  });
  expect(lines.slice(1)).toEqual(['2 units each get 1 Action of their own.']);
});

test('a Zed keeps its name when it is reduced and when it dies', () => {
  const shot = (hits) =>
    linesOf({
      actions: 1,
      ammo: 1,
      units: { 'sheriff-hunt': { at: 'forest-1' }, z: { is: 'zed', at: 'forest-2', strength: [7, 4], hits } },
      dice: [6, 6],
      script: [{ do: { type: 'shoot', unit: 'sheriff-hunt', target: 'z' } }],
    });
  expect(shot(5)).toEqual(
    expect.arrayContaining(['Sheriff Hunt fires on Zeds 7 (now 4) at Forest 2.', 'Zeds 7 are destroyed.']),
  );
});
