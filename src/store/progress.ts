import * as z from 'zod/mini';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';

export const PROGRESS_KEY = 'rumors-and-rails-progress';

const ids = z.catch(z.array(z.string()), []);
const counts = z.catch(z.record(z.string(), z.int().check(z.minimum(0))), {});

/** Stored for good: add fields, never change one. A damaged field starts afresh and spares the others. */
const progressSchema = z.object({
  lessonsDone: ids,
  /** The step, from 0, at which each unfinished lesson was left. */
  lessonSteps: counts,
  puzzlesSolved: ids,
  hintsShown: counts,
  tipsSeen: ids,
});

export type Progress = z.infer<typeof progressSchema>;

const readProgress = (stored: unknown): Progress => progressSchema.safeParse(stored).data ?? progressSchema.parse({});

export const useProgress = create<Progress>()(
  persist(() => readProgress({}), { name: PROGRESS_KEY, version: 1, migrate: readProgress, merge: readProgress }),
);

/** Reads the stored progress first, so that one tab does not undo what another has learned. */
function record(change: (progress: Progress) => Partial<Progress>) {
  void useProgress.persist.rehydrate();
  useProgress.setState(change);
}

const including = (list: string[], id: string) => (list.includes(id) ? list : [...list, id]);

export const reachStep = (lesson: string, step: number) =>
  record(({ lessonSteps }) => ({ lessonSteps: { ...lessonSteps, [lesson]: step } }));

export const finishLesson = (lesson: string) =>
  record(({ lessonsDone, lessonSteps: { [lesson]: _, ...lessonSteps } }) => ({
    lessonsDone: including(lessonsDone, lesson),
    lessonSteps,
  }));

export const solvePuzzle = (puzzle: string) =>
  record(({ puzzlesSolved }) => ({ puzzlesSolved: including(puzzlesSolved, puzzle) }));

export const showHints = (puzzle: string, hints: number) =>
  record(({ hintsShown }) => ({ hintsShown: { ...hintsShown, [puzzle]: hints } }));

export const forgetTips = () => record(() => ({ tipsSeen: [] }));
export const dismissTip = (tip: string) => record(({ tipsSeen }) => ({ tipsSeen: including(tipsSeen, tip) }));
