import { fieldsOf, isText, listOf } from './fields';
import { createKept } from './kept';

export const PROGRESS_KEY = 'rumors-and-rails-progress';

const countsOf = (stored: unknown): Record<string, number> =>
  Object.fromEntries(
    Object.entries(fieldsOf(stored)).flatMap(([id, count]) =>
      typeof count === 'number' && Number.isSafeInteger(count) && count >= 0 ? [[id, count]] : [],
    ),
  );

/** Stored for good: add fields, never change one. What is damaged starts afresh and spares the rest. */
export function readProgress(stored: unknown) {
  const given = fieldsOf(stored);
  return {
    lessonsDone: listOf(given.lessonsDone, isText),
    /** The step, from 0, at which each unfinished lesson was left. */
    lessonSteps: countsOf(given.lessonSteps),
    puzzlesSolved: listOf(given.puzzlesSolved, isText),
    hintsShown: countsOf(given.hintsShown),
    /** The tutorial's prompts that have been read. */
    tipsSeen: listOf(given.tipsSeen, isText),
  };
}

export type Progress = ReturnType<typeof readProgress>;

export const useProgress = createKept(PROGRESS_KEY, 1, readProgress);

export function storedProgress(): Progress {
  void useProgress.persist.rehydrate();
  return useProgress.getState();
}

/** Reads the stored progress first, so that one tab does not undo what another has learned. */
function record(change: (progress: Progress) => unknown) {
  const progress = structuredClone(storedProgress());
  change(progress);
  useProgress.setState(progress);
}

const including = (list: string[], id: string) => (list.includes(id) ? list : [...list, id]);
const mark = (list: string[], id: string) => list.includes(id) || list.push(id);

/** Where a lesson opens. A finished one starts over, whatever step is stored for it. */
export const stepOf = ({ lessonsDone, lessonSteps }: Progress, lesson: string) =>
  lessonsDone.includes(lesson) ? 0 : (lessonSteps[lesson] ?? 0);

export const reachStep = (lesson: string, step: number) =>
  record(({ lessonsDone, lessonSteps }) => {
    if (!lessonsDone.includes(lesson)) lessonSteps[lesson] = step;
  });

export const finishLesson = (lesson: string) =>
  record(({ lessonsDone, lessonSteps }) => {
    mark(lessonsDone, lesson);
    delete lessonSteps[lesson];
  });

export const solvePuzzle = (puzzle: string) => record(({ puzzlesSolved }) => mark(puzzlesSolved, puzzle));
export const showHints = (puzzle: string, hints: number) => record(({ hintsShown }) => (hintsShown[puzzle] = hints));
export const forgetTips = () => record(({ tipsSeen }) => tipsSeen.splice(0));
export const dismissTip = (tip: string) => record(({ tipsSeen }) => mark(tipsSeen, tip));

const marksIn = (progress: Progress) => Object.values(progress).flatMap((marks) => Object.keys(marks)).length;

/** Adds what was learned elsewhere, and says how many marks were new. */
export function mergeProgress(given: Progress): number {
  const own = storedProgress();
  const unfinished = Object.entries(given.lessonSteps).filter(([lesson]) => !own.lessonsDone.includes(lesson));
  const merged: Progress = {
    lessonsDone: given.lessonsDone.reduce(including, own.lessonsDone),
    lessonSteps: { ...Object.fromEntries(unfinished), ...own.lessonSteps },
    puzzlesSolved: given.puzzlesSolved.reduce(including, own.puzzlesSolved),
    hintsShown: { ...given.hintsShown, ...own.hintsShown },
    tipsSeen: given.tipsSeen.reduce(including, own.tipsSeen),
  };
  useProgress.setState(merged);
  return marksIn(merged) - marksIn(own);
}
