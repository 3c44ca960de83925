import * as z from 'zod/mini';
import { type Action, actionSchema, checkSetup, idOf, readScenario, type Scenario, type Setup } from '../../engine/app';
import { goalSchema, type Task } from '../goal';

export const COURSES = [
  {
    id: 'first-steps',
    title: 'First steps',
    summary: 'Never seen the game? From the Basic Game up to Level II.',
    icon: 'seedling',
  },
  {
    id: 'siege',
    title: 'The siege',
    summary: 'Level II in depth: hold the town until dawn.',
    icon: 'shambling-zombie',
  },
  { id: 'trains', title: 'Freight Trains', summary: 'Two trains and four Stations.', icon: 'steam-locomotive' },
  { id: 'rumors', title: 'Rumor Mill', summary: 'Sixteen rumors, and how to get them.', icon: 'magnifying-glass' },
] as const;

const text = z.string();

const coachSchema = z.strictObject({
  title: text,
  /** One idea. Words between asterisks are bold. */
  say: text,
  /** The rule that the step teaches, which "Why?" opens. */
  rule: text,
  /** What to tap, in a step with `do` or `refuse`. */
  ask: z.optional(text),
  /** Spaces and units to light up, beside those of the step's action. */
  spot: z.optional(z.array(text)),
  /** A part of the table to light up. */
  point: z.optional(z.enum(['phases', 'night', 'stock', 'event', 'actions', 'hand'])),
  /** Explanations for likely mistakes: `when` holds some fields of the action tried. */
  wrong: z.optional(z.array(z.strictObject({ when: z.record(text, z.unknown()), say: text }))),
});

const coachedSchema = z.object({
  script: z.array(z.object({ coach: coachSchema, do: z.optional(actionSchema), refuse: z.optional(actionSchema) })),
});

const headSchema = z.object({
  lesson: z.strictObject({
    title: text,
    course: z.enum(COURSES.map(({ id }) => id)),
    summary: text,
    /** The id of the Night that uses what the lesson teaches. */
    night: z.optional(text),
    /** Or else a whole game that does. */
    game: z.optional(z.custom<Setup>((setup) => checkSetup(setup) === null)),
  }),
});

const taskSchema = z.object({ goal: goalSchema, task: z.strictObject({ say: text, missed: text, learned: text }) });

export type Coaching = z.infer<typeof coachSchema>;

export interface LessonStep {
  coach: Coaching;
  /** The position that it belongs to. */
  scene: Scenario;
  /** The actions that lead from that position to this step. */
  before: Action[];
  /** The action to take, if there is one. */
  action?: Action;
  /** The action to try, and see refused. */
  refused?: Action;
}

export type Lesson = z.infer<typeof headSchema>['lesson'] & {
  id: string;
  steps: LessonStep[];
  task: z.infer<typeof taskSchema>['task'] & { scene: Scenario; goal: Task };
};

function stepsOf(path: string, given: unknown): LessonStep[] {
  const [scene, { script }] = readScenario(path, given, coachedSchema);
  return script.map((step, index) => ({
    coach: step.coach,
    scene,
    before: script.slice(0, index).flatMap((earlier) => earlier.do ?? []),
    action: step.do,
    refused: step.refuse,
  }));
}

/** A lesson's file is a list of scenarios: the coached ones, then the task. */
export function readLesson(path: string, given: unknown): Lesson {
  const scenes: unknown[] = [given].flat();
  const [, { lesson }] = readScenario(path, scenes[0], headSchema);
  const [scene, { goal, task }] = readScenario(path, scenes.at(-1), taskSchema);
  const steps = scenes.slice(0, -1).flatMap((coached) => stepsOf(path, coached));
  return { ...lesson, id: idOf(path), steps, task: { ...task, scene, goal } };
}
