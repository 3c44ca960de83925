import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { NIGHTS } from '../../src/campaign/nights/all-nights';
import { idOf } from '../../src/engine/assist/scenario-files';

test('every Night’s file is listed', () => {
  const files = readdirSync('src/campaign/nights').filter((file) => file.endsWith('.json'));
  expect(NIGHTS.map(({ id }) => id)).toEqual(files.sort().map(idOf));
});
