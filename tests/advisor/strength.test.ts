import { expect, test } from 'vitest';
import weights from '../../src/advisor/value/weights.json';
import { playLeg } from '../../src/cli/training/match';

const winsOf = (games: number, fixtureOf) =>
  Array.from({ length: games }, (_, game) =>
    playLeg({ weights, fixture: fixtureOf(7001 + game), quick: false }),
  ).filter(({ won }) => won).length;

// An advisor as strong as the docs say falls below each bar about once in 100 changes. One half as strong mostly does.
test('the advisor wins most games at Level II', () => {
  const fixture = (seed) => ({ kind: 'full', setup: { level: 2, modules: ['trains', 'rumors'], seed } });
  expect(winsOf(16, fixture)).toBeGreaterThanOrEqual(8);
});

test('the advisor wins most Nights', () => {
  expect(winsOf(30, (seed) => ({ kind: 'nights', seed }))).toBeGreaterThanOrEqual(15);
});
