import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { importAll } from '../../src/ui/shell/saves/import-news';

test('many imported games share one line, and a bad file keeps its own', async () => {
  const game = new File([readFileSync('tests/fixtures/saves/version-2.json')], 'game.json');
  const news = await importAll([game, game, new File([''], 'empty.json'), game]);
  expect(news.map(({ text }) => text)).toEqual(['3 games are imported.', 'empty.json was not imported. It is empty.']);
});
