import * as z from 'zod/mini';
import { actionSchema, idOf, readScenario, type Scenario } from '../../engine/app';
import { goalSchema, type Task } from '../goal';

export const GRADES = ['easy', 'medium', 'hard'] as const;

const text = z.string();

const puzzleSchema = z.object({
  goal: goalSchema,
  puzzle: z.strictObject({
    grade: z.enum(GRADES),
    say: text,
    /** From a nudge to the answer. */
    hints: z.array(text).check(z.minLength(2)),
    /** Told once it is solved, with the rule behind it. */
    insight: text,
    rule: text,
    /** The line that most would try first, every answer included. It must lose. */
    obvious: z.array(actionSchema).check(z.minLength(1)),
  }),
});

export type Puzzle = z.infer<typeof puzzleSchema>['puzzle'] & {
  id: string;
  title: string;
  scene: Scenario;
  goal: Task;
};

/** A puzzle's file is one scenario, whose script is a solution. */
export function readPuzzle(path: string, given: unknown): Puzzle {
  const [scene, { goal, puzzle }] = readScenario(path, given, puzzleSchema);
  return { ...puzzle, id: idOf(path), title: scene.title, scene, goal };
}
