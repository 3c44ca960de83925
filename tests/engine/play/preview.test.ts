import { expect, test } from 'vitest';
import { applyAction, previewAction, scenarioGame } from '../../../src/engine/app';
import { civilians, zed } from '../script';

test.each([
  ['a shot', { type: 'shoot', unit: 'us', target: 'them' }],
  ['an attack', { type: 'move', unit: 'us', to: 'forest-2' }],
])('%s shows its odds even when a Keep card is offered first', (_, action) => {
  const table = (hand) =>
    scenarioGame({
      setup: { level: 2, modules: [], seed: 1 },
      position: {
        ammo: 2,
        actions: 2,
        hand,
        units: { us: civilians('forest-1'), them: zed('forest-2') },
      },
    });
  const holding = table(['civilian-leader']);
  expect(applyAction(holding, action).state.decision.rule).toBe('civilian-leader');
  const { combats } = previewAction(holding, action);
  expect(combats).toHaveLength(1);
  expect(combats).toEqual(previewAction(table([]), action).combats);
});
