import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { spriteOf } from '../../../scripts/icon-sprite.js';
import { ENTRIES } from '../../../src/engine/app';
import { eventScene, THREATS } from '../../../src/ui/kit/art/event-scenes';
import { figureOf } from '../../../src/ui/kit/pieces/Figure';
import { landmarksOf } from '../../../src/ui/table/board/Ground';
import { AREAS, SITES } from '../../../src/ui/table/board/sites';

const EVENTS = ENTRIES.filter(({ kind }) => kind === 'event');

test('each of the 100 Event cards has a picture and a short line of flavour of its own', () => {
  expect(Object.values(THREATS).flatMap(Object.keys).sort()).toEqual(EVENTS.map(({ id }) => id).sort());
  const scenes = [...EVENTS, { id: null }].map(({ id }) => eventScene(id));
  expect(new Set(scenes.map(({ flavour }) => flavour)).size).toBe(101);
  expect(scenes.filter(({ picture, flavour }) => !picture || !/^.{10,46}$/.test(flavour))).toEqual([]);
});

test('Event cards share a picture only when they are the same threat', () => {
  const threatOf = ({ title, label }) => (label === 'Finale' ? label : title.replace(/^(All|Ordinary) /, ''));
  const drawing = (id) => readFileSync(`.${eventScene(id).picture.split('?')[0]}`, 'utf8');
  const threats = new Map([[drawing(null), 'a plain card']]);
  for (const card of EVENTS) {
    const picture = drawing(card.id);
    expect(threats.get(picture) ?? threatOf(card), card.id).toBe(threatOf(card));
    threats.set(picture, threatOf(card));
  }
});

test('the sprite holds the quoted icon names and nothing else', () => {
  const sprite = spriteOf(`icon: 'barn', <Icon name="flame" /> 'barn' 'no-such-icon' 'constructor' tombstone`);
  expect(sprite.match(/(?<=<path id="icon-)[^"]+/g)).toEqual(['barn', 'flame']);
});

test('every icon of the entries exists', () => {
  const names = ENTRIES.flatMap(({ icon }) => icon ?? []);
  expect(names.filter((name) => !spriteOf(`'${name}'`).includes('<path id'))).toEqual([]);
});

const undrawn = (folder, names) => names.filter((name) => !existsSync(`src/ui/kit/art/${folder}/${name}.svg`));

test('every unit but a train has a figure, whole and reduced', () => {
  const kinds = ENTRIES.filter(({ kind, id }) => kind === 'unit' && !['wh-cargo', 'express-bv'].includes(id));
  const names = kinds.flatMap(({ id: is }) =>
    [...'abcdef'].flatMap((id) => [true, false].map((reduced) => figureOf({ id, is, reduced }))),
  );
  expect(undrawn('figures', names)).toEqual([]);
  expect(new Set(names.filter((name) => name.startsWith('zed-'))).size).toBe(12);
});

test('every landmark is drawn whole and burning, and every Place rumor as a building', () => {
  const locations = ENTRIES.filter(({ rumorType }) => rumorType === 'place').map(({ id }) => id);
  const names = ['center', ...Object.keys({ ...SITES, ...AREAS })].flatMap((place) =>
    [[], ['chaos']].flatMap((markers) => landmarksOf(place, { markers, locations })),
  );
  const bridges = ['ferry', 'destroyed-bridge'].flatMap((marker) =>
    landmarksOf('suburbs-1', { markers: ['chaos', marker], locations: [] }),
  );
  expect(bridges).toEqual(['suburbs-1-ferry', 'suburbs-1-destroyed']);
  expect(names).toEqual(expect.arrayContaining(['tall-mart', 'forest-3-burning']));
  expect(undrawn('landmarks', [...names, ...bridges])).toEqual([]);
});

test('the Weapons Control Office stands beside the hall in Town Center', () => {
  const space = { markers: [], locations: ['weapons-control-office'] };
  expect(landmarksOf('center', space)).toEqual(['center', 'weapons-control-office']);
});

test('a squeezed hand shows only icons, so every card that can be in it has its own', () => {
  const icons = ENTRIES.filter(({ label }) => /Keep|Secure/.test(label)).map(({ icon }) => icon);
  expect(icons).toHaveLength(33);
  expect(new Set(icons.filter(Boolean)).size).toBe(33);
});
