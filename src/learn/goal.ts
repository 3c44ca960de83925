import * as z from 'zod/mini';
import { type GameState, type Scenario, scenarioGame, summarize, unmet } from '../engine';

const values = z.array(z.unknown());

/** One line of a goal, about one path of a scenario's `expect`. */
const needSchema = z.union([
  z.strictObject({ say: z.string(), path: z.string(), oneOf: values }),
  z.strictObject({ say: z.string(), path: z.string(), noneOf: values }),
  z.strictObject({
    say: z.string(),
    path: z.enum(['supplies', 'ammo', 'infection', 'actions', 'chaosPool']),
    least: z.optional(z.int()),
    most: z.optional(z.int()),
  }),
]);

export const goalSchema = z.strictObject({
  needs: z.array(needSchema).check(z.minLength(1)),
  /** The goal is judged when this round's Action Phase opens. Without it, it may be met at any time in round 1. */
  round: z.optional(z.int().check(z.minimum(2))),
  /** The dice that come, over and over, once the scenario's own are used up. */
  laterDice: z.array(z.int().check(z.minimum(1), z.maximum(6))).check(z.minLength(1)),
});

export type Goal = z.infer<typeof goalSchema>;
export type Need = z.infer<typeof needSchema>;
export type Verdict = 'open' | 'met' | 'missed';

/** More than any line of play can roll before its goal is judged. */
const REPEATS = 50;

/** Where a task or puzzle starts: with every die fixed, whichever line the player takes. */
export const goalGame = (scenario: Scenario, { laterDice }: Goal): GameState =>
  scenarioGame({
    ...scenario,
    dice: [...(scenario.dice ?? []), ...Array.from({ length: REPEATS }, () => laterDice).flat()],
  });

export function holds(state: GameState, need: Need): boolean {
  const is = (value: unknown) => unmet(state, { [need.path]: value }).length === 0;
  if ('oneOf' in need) return need.oneOf.some(is);
  if ('noneOf' in need) return !need.noneOf.some(is);
  const value = summarize(state)[need.path];
  return value >= (need.least ?? value) && value <= (need.most ?? value);
}

export function judge(state: GameState, goal: Goal): Verdict {
  const { round, phase, ending } = state.world;
  if (ending?.outcome === 'lost' || round > (goal.round ?? 1)) return 'missed';
  if (state.decision) return 'open';
  const met = goal.needs.every((need) => holds(state, need));
  if (!goal.round) return met ? 'met' : 'open';
  if (round < goal.round || phase !== 'action') return 'open';
  return met ? 'met' : 'missed';
}
