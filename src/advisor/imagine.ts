import { type Action, type DirectPath, directPath, disguise, type GameState, type World } from '../engine/app';
import { answerByHabit, choose } from './habits';
import { ACTION_WORTH, searchPlans, unspent } from './plan';
import type { PlanStep } from './sketch/draft';
import { sketchOf } from './sketch/sketch';
import type { Judge } from './value/judge';
import { chanceFrom } from './value/network';

/** BRAINS! and the National Guard can bring several cards before the players act again. */
export const ROUNDS_AHEAD = 4;

/** Six throws that cover the first die evenly, and the total of both nearly so. The first few also balance. */
const THROWS = [
  [4, 1],
  [6, 3],
  [1, 2],
  [5, 6],
  [2, 4],
  [3, 5],
];

/** The game as it might be, given only what the players see. Each `sample` deals the hidden things differently. */
export function imagine(state: GameState, sample: number): DirectPath {
  const table = directPath(state);
  disguise(table.game, state.world.round * 10_007 + sample, ROUNDS_AHEAD);
  return table;
}

/** Plays actions on an imagined game, with evenly spread first dice. Says whether chance took no part. */
export function tryOut(state: GameState, actions: readonly Action[], sample: number) {
  const table = imagine(state, sample);
  const { world } = table;
  const fingerprint = () => `${world.rng} ${world.dice.length} ${world.stories.length} ${world.round}`;
  world.dice = [...(THROWS[sample % THROWS.length] ?? [])];
  const before = fingerprint();
  for (const action of actions) if (!table.check(action)) table.act(action);
  const asked = fingerprint() === before ? table.decision : undefined;
  answerByHabit(table);
  return { table, asked, certain: fingerprint() === before };
}

/** A lost game counts for a little, and for more the later it is lost, so that a lost cause is still fought well. */
export function worthOfEnding({ ending, events }: World): number {
  return ending?.outcome === 'won' ? 1 : 0.15 * 0.8 ** events.length;
}

/** The chance of winning from an open phase. A `width` of 0 only allows for the Actions left, and plans nothing. */
export function prospects(judge: Judge, table: DirectPath, width: number): number {
  if (table.world.ending) return worthOfEnding(table.world);
  const sketch = sketchOf(table);
  const [plan] = width > 0 ? searchPlans(judge, sketch, { width }) : [];
  return chanceFrom(plan?.worth ?? judge.worth(sketch) + ACTION_WORTH * unspent(sketch));
}

function sampled(state: GameState, actions: Action[], samples: number, first = tryOut(state, actions, 0)): PlanStep[] {
  const tables = [first.table];
  while (!first.certain && tables.length < samples) tables.push(tryOut(state, actions, tables.length).table);
  if (tables.some(({ world }) => world.ending)) return [];
  return [{ actions, outcomes: tables.map((table) => ({ chance: 1 / tables.length, sketch: sketchOf(table) })) }];
}

const MOST_TARGETS = 8;

/** An action as the engine plays it: one step for each answer to the question that it asks first. */
export function playedSteps(state: GameState, action: Action, samples: number): PlanStep[] {
  const first = tryOut(state, [action], 0);
  if (!first.asked) return sampled(state, [action], samples, first);
  const { options } = first.asked;
  const stride = Math.ceil(options.length / MOST_TARGETS);
  const answers = options.filter((_, index) => index % stride === 0);
  return answers.flatMap((option) => sampled(state, [action, choose(option)], samples));
}
