// @vitest-environment jsdom
import { expect, test, vi } from 'vitest';
import { LESSONS } from '../../src/learn/lessons/all-lessons';
import { PUZZLES } from '../../src/learn/puzzles/all-puzzles';
import { PROGRESS_KEY } from '../../src/store/progress';
import sample from './progress-v1.json';

const FRESH = { lessonsDone: [], lessonSteps: {}, puzzlesSolved: [], hintsShown: {}, tipsSeen: [] };

function visit(stored: unknown) {
  localStorage.setItem(PROGRESS_KEY, typeof stored === 'string' ? stored : JSON.stringify(stored));
  vi.resetModules();
  return import('../../src/store/progress');
}

test('progress stored by version 1 is read, and its lessons and puzzles still exist', async () => {
  const progress = (await visit(sample)).useProgress.getState();
  expect(progress).toEqual(sample.state);
  expect(LESSONS.map(({ id }) => id)).toEqual(expect.arrayContaining(progress.lessonsDone));
  expect(PUZZLES.map(({ id }) => id)).toEqual(expect.arrayContaining(progress.puzzlesSolved));
});

test('finishing a lesson is stored with the version, and forgets its step', async () => {
  (await visit(sample)).finishLesson('turning');
  expect(JSON.parse(localStorage.getItem(PROGRESS_KEY))).toEqual({
    version: 1,
    state: { ...sample.state, lessonsDone: ['a-round', 'stations', 'turning'], lessonSteps: {} },
  });
});

test('a damaged field starts afresh and spares the others', async () => {
  const { useProgress } = await visit({ ...sample, state: { ...sample.state, lessonSteps: { turning: -1 } } });
  expect(useProgress.getState()).toEqual({ ...sample.state, lessonSteps: {} });
});

test.each(['{"state":', 'null', '{"state":7,"version":1}'])('%s is a fresh start', async (stored) => {
  const { useProgress, solvePuzzle } = await visit(stored);
  solvePuzzle('full-steam');
  expect(useProgress.getState()).toEqual({ ...FRESH, puzzlesSolved: ['full-steam'] });
});

test('what another tab has stored since is kept', async () => {
  const { useProgress, solvePuzzle } = await visit({ version: 1, state: FRESH });
  localStorage.setItem(PROGRESS_KEY, JSON.stringify(sample));
  solvePuzzle('full-steam');
  expect(useProgress.getState().puzzlesSolved).toEqual(['night-watch', 'full-steam']);
});
