import { expect, test } from 'vitest';
import { spriteOf } from '../../../scripts/icon-sprite.js';
import { ENTRIES } from '../../../src/engine/app';
import { eventPicture, SCENES } from '../../../src/ui/kit/art/pictures';
import { AREAS, SITES } from '../../../src/ui/table/board/sites';

test('each of the 100 Event cards has one scene, whose file exists', () => {
  const ids = Object.values(SCENES).flat();
  expect([ids.length, new Set(ids).size]).toEqual([100, 100]);
  expect(ENTRIES.filter(({ kind, id }) => kind === 'event' && !ids.includes(id))).toEqual([]);
  for (const [scene, [id]] of Object.entries(SCENES)) expect(eventPicture(id)).toContain(scene);
  expect(eventPicture(null)).toContain('night-road');
});

test('the sprite holds the quoted icon names and nothing else', () => {
  const sprite = spriteOf(`icon: 'barn', <Icon name="flame" /> 'barn' 'no-such-icon' 'constructor' tombstone`);
  expect(sprite.match(/(?<=<path id="icon-)[^"]+/g)).toEqual(['barn', 'flame']);
});

test('every icon of the map and of the entries exists', () => {
  const names = [...Object.values(SITES), ...Object.values(AREAS), ...ENTRIES].flatMap(({ icon }) => icon ?? []);
  expect(names.filter((name) => !spriteOf(`'${name}'`).includes('<path id'))).toEqual([]);
});

test('a squeezed hand shows only icons, so every card that can be in it has its own', () => {
  const icons = ENTRIES.filter(({ label }) => /Keep|Secure/.test(label)).map(({ icon }) => icon);
  expect(icons).toHaveLength(33);
  expect(new Set(icons.filter(Boolean)).size).toBe(33);
});
