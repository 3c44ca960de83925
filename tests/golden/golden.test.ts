import { expect, test } from 'vitest';
import { GOLDEN_NAMES, golden } from './golden';

test.each(GOLDEN_NAMES)('%s is dealt and played as it was recorded', (name) => {
  expect(golden(name).end.world.ending).not.toBeNull();
});
