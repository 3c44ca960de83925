import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { expect, test } from 'vitest';
import * as face from '../../src/engine';
import { ENTRIES, PACKS } from '../../src/engine/app';

const sourcesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => ({ path: join(folder, file), text: readFileSync(join(folder, file), 'utf8') }));

test('the package exports its eight functions, and a simulation keeps its inside to itself', () => {
  expect(Object.keys(face).sort().join(' ')).toBe(
    'applyAction checkAction checkSetup createGame legalActions simulate summarize viewOf',
  );
  const table = face.simulate({ level: 2, modules: [] });
  expect(table).not.toHaveProperty('game');
  while (!table.world.ending) table.act(table.legalActions().at(table.decision ? 0 : -1));
  expect(table.world.round).toBeGreaterThan(1);
});

test('the kernel and the rules name no card, Hero, module or level', () => {
  const named = ENTRIES.filter(
    ({ kind, role }) => ['event', 'story', 'research', 'rumor'].includes(kind) || role === 'hero',
  );
  const pattern = new RegExp(`'(${named.map(({ id }) => id).join('|')})'|\\b(trains?|rumors?)\\b|\\.level\\b`, 'i');
  const sources = ['kernel', 'rules'].flatMap((room) => sourcesIn(`src/engine/${room}`));
  expect(sources.flatMap(({ path, text }) => (pattern.test(text) ? `${path}: ${pattern.exec(text)[0]}` : []))).toEqual(
    [],
  );
});

test.each(PACKS)('$title imports only the packs that it declares', (pack) => {
  const used = (one) => PACKS.filter((other) => one.needs?.includes(other) || one.worksWith?.includes(other.id));
  const declared = (one) => [one.id, ...used(one).flatMap(declared)];
  const imported = sourcesIn(`src/engine/packs/${pack.id}`).flatMap(({ path, text }) =>
    [...text.matchAll(/from '(\..*)'/g)].map(
      ([, to]) => relative('src/engine/packs', join(dirname(path), to)).split(sep)[0],
    ),
  );
  expect(imported.filter((folder) => folder !== '..' && !declared(pack).includes(folder))).toEqual([]);
});
