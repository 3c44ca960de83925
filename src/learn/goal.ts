import * as z from 'zod/mini';
import { aimSchema, type GameState, type GoalView, type Scenario, scenarioGame, viewOf } from '../engine/app';

export const goalSchema = z.strictObject({
  needs: z
    .array(
      z.pipe(
        z.pipe(
          z.looseObject({ say: z.string() }),
          z.transform((need): unknown => ({ is: 'path', ...need })),
        ),
        aimSchema,
      ),
    )
    .check(z.minLength(1)),
  /** The goal is judged when this round's Action Phase opens. Without it, it may be met at any time in round 1. */
  round: z.optional(z.int().check(z.minimum(2))),
  /** The dice that come, over and over, once the scenario's own are used up. */
  laterDice: z.array(z.int().check(z.minimum(1), z.maximum(6))).check(z.minLength(1)),
});

export type Task = z.infer<typeof goalSchema>;
export type Verdict = 'open' | 'met' | 'missed';

/** More than any line of play can roll before its goal is judged. */
const REPEATS = 50;

/** Where a task or puzzle starts: with every die fixed, whichever line the player takes. */
export const goalGame = (scenario: Scenario, { needs, round, laterDice }: Task): GameState =>
  scenarioGame({
    ...scenario,
    mission: { goals: needs, round: round ?? 1, during: !round },
    dice: [...(scenario.dice ?? []), ...Array.from({ length: REPEATS }, () => laterDice).flat()],
  });

export const explainTask = ({ round }: Task): string =>
  `${
    round
      ? `End the phase when you are ready. The game plays on until the Action Phase of round ${round} opens, and all that the goal asks must hold then.`
      : 'You succeed the moment that all that the goal asks holds at once. If this round ends first, the try is over.'
  } As in every game, the town must not fall.`;

export const verdictOf = ({ world: { ending } }: GameState): Verdict =>
  !ending ? 'open' : ending.outcome === 'won' ? 'met' : 'missed';

/** Whether a try's needs can be read off this state. Those without a round count only while the player can act. */
export const showsNeeds = (state: GameState, { round }: Task): boolean =>
  Boolean(round) || verdictOf(state) === 'met' || (verdictOf(state) === 'open' && !state.decision);

/**
 * How each need stands. `shown` is the last state that `showsNeeds`. A try that ended with the town's fall has one more
 * line, so that no failed try has only ticks.
 */
export function needsOf(state: GameState, shown: GameState): { title: string; verdict: Verdict }[] {
  const { goals } = viewOf(shown);
  const verdict = ({ status, holds }: GoalView): Verdict => {
    if (status !== 'open') return status === 'met' ? 'met' : 'missed';
    // A need with a round is judged then and only then.
    if (!state.world.mission?.during) return 'open';
    return holds ? 'met' : verdictOf(state);
  };
  const needs = goals
    .filter(({ stake }) => stake === 'won')
    .map((goal) => ({ title: goal.title, verdict: verdict(goal) }));
  const fell = goals.filter(({ id, stake }) => stake === 'kept' && id === state.world.ending?.goal);
  return [...fell.map(({ title }) => ({ title, verdict: verdictOf(state) })), ...needs];
}
