import {
  type Action,
  chanceOf,
  type DirectPath,
  directPath,
  disguise,
  type GameState,
  ROUNDS_AHEAD,
  sceneOf,
  type World,
} from '../engine/app';
import { answerByHabit } from './habits';
import { ACTION_WORTH, searchPlans, unspent } from './plan';
import { seedOf } from './sketch/piece';
import { sketchOf } from './sketch/sketch';
import type { Judge } from './value/judge';
import { chanceFrom } from './value/network';

/** Six throws that cover the first die evenly, and the total of both nearly so, with one double. The first few also balance. */
const THROWS = [
  [4, 1],
  [6, 3],
  [1, 2],
  [5, 6],
  [2, 6],
  [3, 3],
];

/**
 * Gives each phase, track and advancing mob dice of its own. One more roll in one place then changes no roll elsewhere,
 * so two lines of play differ by what was done and hardly by luck.
 */
export function shareDice({ game, world }: DirectPath, seed: number): void {
  world.rng = chanceOf(seed).rng;
  const times = new Map<string, number>();
  game.witness = (happening) => {
    const scene = sceneOf(happening, world);
    if (!scene) return;
    const time = (times.get(scene) ?? 0) + 1;
    times.set(scene, time);
    world.rng = chanceOf(seedOf(`${seed} ${scene} ${time}`) >>> 0).rng;
    world.dice = [];
  };
}

/** Deals the hidden things again. */
export const redeal = ({ game }: DirectPath, seed: number): void => disguise(game, seed, ROUNDS_AHEAD);

/** The game as it might be, given only what the players see. Each `sample` deals the hidden things differently. */
export function imagine(state: GameState, sample: number): DirectPath {
  const table = directPath(state);
  const seed = state.world.round * 10_007 + sample;
  redeal(table, seed);
  shareDice(table, seed + 1);
  return table;
}

/** Changes whenever a die is rolled or something hidden is drawn or turned over. */
export function fingerprintOf({ rng, dice, stories, round, rumors, research }: World): string {
  const hidden = Object.values(rumors?.out ?? {}).filter(({ is }) => is === 'hidden').length;
  return `${rng} ${dice.length} ${stories.length} ${round} ${hidden} ${research?.deck.length}`;
}

/** Plays actions on an imagined game, with evenly spread first dice. Says whether chance took no part. */
export function tryOut(state: GameState, actions: readonly Action[], sample: number, eager = false) {
  const table = imagine(state, sample);
  const { world } = table;
  const fingerprint = () => fingerprintOf(world);
  world.dice = [...(THROWS[sample % THROWS.length] ?? [])];
  const before = fingerprint();
  for (const action of actions) if (!table.check(action)) table.act(action);
  const asked = fingerprint() === before ? table.decision : undefined;
  answerByHabit(table, eager);
  return { table, asked, certain: fingerprint() === before };
}

/** A lost game counts for a little, and for more the later it is lost, so that a lost cause is still fought well. */
export function worthOfEnding({ ending, events, mission }: World): number {
  return ending?.outcome === 'won' ? 1 : mission ? 0 : 0.15 * 0.8 ** events.length;
}

/** The chance of winning from an open phase. A `width` of 0 only allows for the Actions left, and plans nothing. */
export function prospects(judge: Judge, table: DirectPath, width: number): number {
  if (table.world.ending) return worthOfEnding(table.world);
  const sketch = sketchOf(table);
  const [plan] = width > 0 ? searchPlans(judge, sketch, { width }) : [];
  return chanceFrom(plan?.worth ?? judge.worth(sketch) + ACTION_WORTH * unspent(sketch));
}
