import * as z from 'zod/mini';
import { aimSchema, type GameState, type Scenario, scenarioGame } from '../engine/app';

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

export const verdictOf = ({ world: { ending } }: GameState): Verdict =>
  !ending ? 'open' : ending.outcome === 'won' ? 'met' : 'missed';
