import * as z from 'zod/mini';
import { createKept } from './kept';

export const PROGRESS_KEY = 'rumors-and-rails-progress';

// Each field gets an empty value of its own, since `record` changes a copy in place.
const ids = z.catch(z.array(z.string()), () => []);
const counts = z.catch(z.record(z.string(), z.int().check(z.minimum(0))), () => ({}));

/** Stored for good: add fields, never change one. A damaged field starts afresh and spares the others. */
export const progressSchema = z.object({
  lessonsDone: ids,
  /** The step, from 0, at which each unfinished lesson was left. */
  lessonSteps: counts,
  puzzlesSolved: ids,
  hintsShown: counts,
  tipsSeen: ids,
});

export type Progress = z.infer<typeof progressSchema>;

const readProgress = (stored: unknown): Progress => progressSchema.safeParse(stored).data ?? progressSchema.parse({});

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
