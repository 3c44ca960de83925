import { expect, test } from 'vitest';
import { combatTable, LEVELS, lengthsOf, recipeOf } from '../../src/engine/app';
import { type Box, playable } from '../../src/learn/companion/box';
import { calculatorFor, FIRST_QUESTION, type Question } from '../../src/learn/companion/calculator';
import { LINES } from '../../src/learn/companion/lines';
import { quotesFor, SKIPPED } from '../../src/learn/companion/quotes';
import { readRow } from '../../src/learn/companion/reading';
import { stepsOf } from '../../src/learn/companion/round';
import { setupSheetOf } from '../../src/learn/companion/setup';

const box = (level: number, modules = ['trains', 'rumors'], length: Box['length'] = 'standard') =>
  playable({ level, length, modules });

function bout(fields: Partial<Question>, game = box(3)) {
  const question = { ...FIRST_QUESTION, ...fields };
  return calculatorFor(game, question.stance).answer(question);
}

const SEVEN = 3;

test.each<[Partial<Question>, string]>([
  [{ strength: 2, foeStrength: 6 }, 'Zeds ×3'],
  [{ strength: 3, foeStrength: 6, ground: 'forest-4' }, 'Zeds ahead'],
  [{ ground: 'forest-3', on: ['train'] }, 'Players ahead'],
  [{ ground: 'forest-3', on: ['barricade', 'train'] }, 'Players ×2'],
  [{ ground: 'forest-0', on: ['barricade'] }, 'Players ahead'],
  [{ on: ['stronghold', 'barricade'] }, 'Players ×2'],
  [{ ground: 'forest-0', on: ['train', 'no-terrain'] }, 'Zeds ahead'],
  [{ stance: 'attack', ground: 'forest-0', on: ['barricade', 'train', 'smart'] }, 'Zeds ahead'],
  [{ stance: 'attack', on: ['knuckles', 'well-armed'] }, 'Players ahead'],
  [{ on: ['smart', 'leader'], otherShifts: -2 }, 'Zeds ×3'],
  [{ on: ['trained'] }, 'Players ahead'],
  [{ stance: 'shoot', on: ['rifle'] }, '5'],
  [{ stance: 'shoot', strength: 10, otherShifts: -1 }, '6'],
])('%j is fought in the column %s', (fields, name) => {
  const { combat } = bout(fields);
  expect(combatTable(combat).columns[combat.column]).toBe(name);
});

test('a roll is read off with all that changes it', () => {
  expect(readRow(bout({}), SEVEN)).toBe('Infection +1. 1 Hit on the Zeds, 2 on you. You retreat.');
  expect(readRow(bout({ strength: 5 }, box(0)), SEVEN)).toBe('2 Hits on the Zeds, 2 on you. The Zeds retreat.');
  expect(readRow(bout({ on: ['darpa-battlesuit', 'toxic'] }), 0)).toBe(
    'Infection +3. 2 Hits on the Zeds, 4 on you. DARPA Battlesuit: roll for each Hit on you; 4–6 prevents it. You retreat.',
  );
  expect(readRow(bout({ stance: 'shoot', on: ['darpa-battlesuit'] }), SEVEN)).toBe('2 Hits on the target.');
});

test('only what the game has and the stance heeds gets a switch', () => {
  const offered = (game: Box, stance: Question['stance']) => calculatorFor(game, stance).factors.map(({ id }) => id);
  expect(offered(box(2), 'shoot')).toEqual(['well-armed', 'civilian-leader', 'trained', 'tenacious']);
  expect(offered(box(2), 'defend')).toEqual(expect.arrayContaining(['barricade', 'train', 'darpa-battlesuit']));
  for (const id of ['barricade', 'train', 'darpa-battlesuit', 'zed-bait'])
    expect(offered(box(1), 'defend')).not.toContain(id);
});

test('the recipe of the Event deck', () => {
  const { acts, tallies } = setupSheetOf(recipeOf(box(2)));
  expect(acts.rows.slice(1).map((row) => row.join(' '))).toEqual(['1 0 3', '2 1 8', '3 2 6', '4 2 3']);
  expect(Object.fromEntries(tallies)).toMatchObject({
    'National Guard Arrives': '9 cards under it',
    'Event deck in all': '27 cards',
    'Chaos pool': '10 markers',
  });
  expect(recipeOf(box(0, [], 'short'))).toMatchObject({ cards: 16, stories: 8, added: 0, slipped: [] });
  expect(recipeOf(box(1, ['expansion-1']))).toMatchObject({ cards: 21, stories: 13, added: 1 });
  expect(recipeOf(box(5, ['expansion-1', 'expansion-2'], 'epic'))).toMatchObject({
    cards: 50,
    added: 4,
    chaosMarkers: 12,
  });
});

test('a round has the phases of its level and the triggers of its modules', () => {
  const names = (level: number) => stepsOf(recipeOf(box(level))).map(({ name }) => name);
  expect(names(0)).toEqual(['Event', 'Zeds', 'Action', 'Organization']);
  expect(names(1)).toEqual(['Event', 'Infection', 'Eat', 'Zeds', 'Action', 'Organization']);
  const triggers = (modules: string[]) =>
    stepsOf(recipeOf(box(2, modules)))
      .at(-1)
      ?.triggers.map(({ id, source }) => `${id} ${source}`);
  expect(triggers([])).toEqual(['infection.unchecked base']);
  expect(triggers(['trains', 'rumors'])).toEqual([
    'train.order expansion',
    'rumor/tall-mart expansion',
    'infection.unchecked base',
  ]);
});

test.each(LEVELS)('at level %i every quoted paragraph exists, and every step has something to do', (level) => {
  const recipe = recipeOf(box(level, ['trains', 'rumors', 'expansion-1', 'expansion-2'], lengthsOf(level).at(-1)));
  for (const { todo } of stepsOf(recipe)) expect(todo).not.toEqual([]);
  expect(setupSheetOf(recipe).board[0]?.text[0]).toContain('Every Start space');
  expect(quotesFor(recipe, SKIPPED).map(({ text }) => text[0]?.includes('skipped'))).toEqual(level < 2 ? [true] : []);
});

test('the two lines and their Stations', () => {
  const stations = LINES.flatMap(({ title, tracks }) =>
    tracks.flatMap(({ name, stops }) =>
      stops.flatMap(({ number, bonus }) =>
        bonus ? `${title} ${name} ${number}: ${bonus.amount} ${bonus.resource}` : [],
      ),
    ),
  );
  expect(stations).toEqual([
    'WH-Cargo Forest 3: 3 supplies',
    'WH-Cargo Highway 3: 2 actions',
    'Express-BV Mountain 4: 2 ammo',
    'Express-BV Suburbs 4: -4 infection',
  ]);
});
