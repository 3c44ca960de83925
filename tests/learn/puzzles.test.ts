import { describe, expect, test } from 'vitest';
import { runScenario } from '../../src/engine/app';
import { PUZZLES } from '../../src/learn/puzzles/all-puzzles';
import { GRADES, readPuzzle } from '../../src/learn/puzzles/puzzle';
import { verdictOn } from './goals';

test('there are at least 12 puzzles, from easy to hard', () => {
  const grades = PUZZLES.map(({ grade }) => GRADES.indexOf(grade));
  expect(grades.length).toBeGreaterThanOrEqual(12);
  expect(grades).toEqual(grades.toSorted());
  expect(new Set(grades).size).toBe(GRADES.length);
});

describe.each(PUZZLES)('$title', (puzzle) => {
  test('the stored solution wins', () => {
    const { failures, actions } = runScenario(puzzle.scene);
    expect(failures).toEqual([]);
    expect(verdictOn(puzzle, actions)).toBe('met');
  });
  test('passing does not', () => expect(verdictOn(puzzle, [])).toBe('missed'));
  test('the obvious line does not', () => expect(verdictOn(puzzle, puzzle.obvious)).toBe('missed'));
});

test('a faulty file is named, with its fault', () => {
  expect(() => readPuzzle('16-new.json', { ...PUZZLES[0].scene, goal: { needs: [] } })).toThrow(/^16-new.json: .*goal/);
});
