import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { proseIn } from '../../scripts/late-prose.js';
import { entryOf, PACKS } from '../../src/engine/app';

test('the build takes a card’s text out of the first download, and leaves every text that the dock prints', () => {
  const late = globSync(['src/engine/packs/**/*.ts', '!**/rulebook.ts']).flatMap((file) => {
    const source = readFileSync(file, 'utf8');
    return proseIn(file, source).map(({ start, end, raw, value }) => {
      expect(source.slice(start, end)).toBe(raw);
      return value;
    });
  });
  const ordered = PACKS.flatMap(({ units = [] }) => units.flatMap(({ abilities }) => abilities)).filter(
    ({ power }) => power,
  );
  expect(late).toContain(entryOf('story', 'last-stand').text);
  expect(ordered.filter(({ text }) => late.includes(text))).toEqual([]);
});
