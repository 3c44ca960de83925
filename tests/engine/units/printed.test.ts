import { describe, expect, test } from 'vitest';
import { ENTRIES, entryOf, PACKS } from '../../../src/engine/app';

/** Level, Strength, Hits, movement, traits, and how many abilities. */
const COUNTERS = [
  ['captain-piazza', 1, '3/2', '1/1', 5, 'military', 3],
  ['mayor-hernandez', 1, '2/1', '1/1', 4, 'catacomb-pass', 4],
  ['deputy-schmidt', 1, '4/2', '1/1', 4, 'police tenacious', 3],
  ['sheriff-hunt', 1, '5/3', '1/1', 4, 'police tenacious catacomb-pass', 3],
  ['mr-johnson', 1, '3/2', '1/1', 4, 'forager', 4],
  ['colonel-kingman', 2, '3/2', '1/1', 4, 'military', 4],
  ['pickles', 2, '2/1', '1/1', 6, 'animal forager no-gunfire catacomb-pass', 3],
  ['miguel-santana', 2, '6/4', '2/2', 3, '', 2],
  ['rusty-staub', 2, '4/5', '1/1', 4, 'hardy', 4],
  ['alyssa-darling', 3, '3/2', '1/1', 5, 'hardy', 2],
  ['doc-seaver', 3, '3/1', '1/1', 4, 'scientist catacomb-pass', 3],
  ['professor-agee', 3, '2/1', '1/1', 4, 'scientist catacomb-pass', 4],
  ['agent-wright', 3, '4/2', '1/1', 4, 'scientist hardy catacomb-pass', 3],
  ['otto-hauser', 4, '3/2', '1/1', 4, 'military tenacious', 3],
  ['xeno-jones', 4, '4/3', '1/1', 4, 'scientist', 4],
  ['wilson-the-hermit', 4, '2/1', '1/1', 4, 'forager catacomb-pass', 3],
  ['horatio', 4, '4/3', '2/2', 4, 'animal tenacious no-gunfire catacomb-pass', 4],
  ['farmingdale-furies', 1, '6/3', '2/2', 4, 'tenacious no-gunfire', 0],
  ['salvation-troops', 1, '2/1', '2/2', 3, '', 3],
  ['veterans-12th', 1, '3/2', '2/2', 3, '', 2],
  ['volunteer-firefighters', 2, '3/2', '2/2', 3, '', 3],
  ['bauers-crew', 2, '3/2', '2/2', 3, '', 3],
  ['riot-police', 2, '5/3', '2/2', 3, 'police no-gunfire', 1],
  ['clarion-courier', 3, '1/1', '2/2', 3, '', 3],
  ['wzed-farmingdale', 3, '1/1', '2/2', 3, '', 3],
  ['rangers', 2, '5/3', '2/2', 3, 'special-civilian military', 4],
  ['national-guard', 2, '10/6', '3/3', 1, 'military surface-only', 4],
  ['petras-angels', 3, '4/3', '2/2', 4, 'special-civilian vehicle surface-only', 3],
  ['red-diamond-security', 4, '4/3', '2/2', 3, 'special-civilian police catacomb-pass', 1],
  ['looters', 2, '6/3', '3/3', 1, 'looter surface-only', 3],
  ['bubbas-band', 3, '6/3', '3/3', 1, 'looter surface-only', 4],
  ['villagers', 2, '1/1', '0/0', 0, 'non-combatant', 3],
  ['refugees', 2, '1/1', '1/0', 1, 'non-combatant', 4],
  ['vip-survivors', 2, '1/1', '1/0', 1, 'non-combatant', 4],
  ['may-hauser', 1, '3/1', '1/1', 4, '', 5],
  ['general-lee', 2, '2/1', '1/1', 6, 'animal no-gunfire', 8],
  ['big-wheels-carter', 3, '8/4', '3/3', 5, 'vehicle surface-only no-gunfire', 7],
  ['betty-bolivar', 1, '3/2', '1/1', 4, 'no-gunfire', 3],
  ['chess-club', 2, '1/1', '2/2', 3, '', 2],
  ['wolf-zeds', 1, '5/3', '3/3', 1, 'super-zed', 2],
  ['oozers', 1, '5/3', '3/3', 1, 'super-zed', 1],
  ['berserkers', 1, '7/4', '3/3', 1, 'super-zed', 1],
  ['devastators', 1, '1/8', '3/3', 1, 'super-zed', 1],
  ['regenerators', 1, '4/3', '3/3', 1, 'super-zed', 1],
  ['doom-zeds', 1, '7/5', '3/3', 1, 'super-zed', 1],
  ['iron-zeds', 1, '10/5', '3/3', 1, 'super-zed', 1],
  ['giants', 1, '12/6', '3/3', 1, 'super-zed', 0],
  ['leapers', 1, '4/2', '3/3', 1, 'super-zed', 1],
  ['infected-vermin', 1, '2/1', '2/2', 1, 'spreader', 4],
  ['noelle-razer', 3, '3/2', '2/2', 1, 'spreader', 4],
];

describe('what is printed on a unit', () => {
  test.each(COUNTERS)('%s', (id, ...printed) => {
    const { strength, hits, move } = PACKS.flatMap(({ units = [] }) => units).find((kind) => kind.id === id);
    const { level, traits, abilities } = entryOf('unit', id);
    expect([level, strength.join('/'), hits.join('/'), move, traits.join(' '), abilities.length]).toEqual(printed);
    expect(traits.filter((trait) => !entryOf('trait', trait))).toEqual([]);
  });
  test('a reader sees its numbers', () => {
    expect(entryOf('unit', 'national-guard').facts).toEqual([
      ['Strength', '10, reduced 6'],
      ['Hits', '3 on each side'],
      ['Move', '1'],
    ]);
  });
});

describe('what is printed on a rumor', () => {
  test.each([
    ['Attach', ['darpa-battlesuit', 'pulsing-green-crystal', 'mystic-amulet', 'zeds-siren']],
    ['Place', ['ancient-cemetery', 'weapons-control-office', 'secret-air-force-base', 'tall-mart']],
    [
      'Secure',
      [
        'marteuse-diary',
        'giant-hardware-store',
        'help-arrives',
        'police-gun-cabinet',
        'rumors-of-our-downfall',
        'red-telephone',
        'final-thesis',
        'code-black',
      ],
    ],
  ])('the %s rumors', (type, ids) => {
    expect(ENTRIES.filter(({ kind, label }) => kind === 'rumor' && label === type).map(({ id }) => id)).toEqual(ids);
    expect(ENTRIES.filter(({ rumorType }) => rumorType === type.toLowerCase()).map(({ id }) => id)).toEqual(ids);
  });
  test.each([
    ['ancient-cemetery', '2 Hits'],
    ['tall-mart', '2 Supplies'],
    ['tall-mart', '1 Ammo'],
    ['weapons-control-office', '1 Ammo'],
    ['giant-hardware-store', '7 Supplies'],
    ['police-gun-cabinet', '5 Ammo'],
    ['code-black', '2 Ammo'],
    ['code-black', '1 Supply'],
  ])('%s says %s', (id, amount) => {
    expect(entryOf('rumor', id).text).toContain(amount);
  });
});
