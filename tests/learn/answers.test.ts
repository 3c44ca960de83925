import { expect, test } from 'vitest';
import { createGame } from '../../src/engine/app';
import { ANSWERS, answersOn } from '../../src/learn/rulebook/answers/all-answers';
import { pagesFor, SECTIONS } from '../../src/learn/rulebook/pages';
import { TRIALS } from '../../src/learn/rulebook/trials/all-trials';

const EXPANSION = SECTIONS.filter(({ source }) => source === 'expansion').flatMap(({ pages }) =>
  pages.map(({ id }) => id),
);

test('every rule and rumor of the expansion has answers, and every answer a page', () => {
  expect(EXPANSION.filter((id) => answersOn(id).length === 0)).toEqual([]);
  expect(ANSWERS.filter(({ page }) => pagesFor(page)[0]?.id !== page)).toEqual([]);
});

test('every answer about the expansion has a trial, and every further case an answer', () => {
  const backing = ANSWERS.filter(({ page }) => EXPANSION.includes(page)).map(({ trial }) => trial);
  expect(backing.filter((id) => !TRIALS.has(id))).toEqual([]);
  expect([...TRIALS.keys()].filter((id) => !EXPANSION.includes(id) && !backing.includes(id))).toEqual([]);
});

test('a question of yes or no gets one or the other first, and no other question does', () => {
  const indirect = ANSWERS.flatMap(({ questions, text }) =>
    questions.filter((question) => /^(Can|Do|Does|Is|Are) /.test(question) !== /^(Yes|No)[.,:]/.test(text)),
  );
  expect(indirect).toEqual([]);
});

// A trial is a game, so it cannot show a setup that is refused.
test.each([0, 1])('neither module can be played at level %i, as the answers say', (level) => {
  for (const module of ['trains', 'rumors'])
    expect(() => createGame({ level, modules: [module] })).toThrow(/Level II/i);
});
