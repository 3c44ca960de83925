import { type DirectPath, directPath } from '../api/play/direct-path';
import type { Decision } from '../kernel/decision';
import type { Happening, Involved } from '../kernel/happening';
import { highest } from '../kernel/lists';
import { seedRandom } from '../kernel/random';
import type { GameState, World } from '../kernel/world';
import type { Combat } from '../rules/combat/combat-report';
import { disguise } from './disguise';
import { type Harm, harmKey, watchHarms } from './harms';

/** BRAINS! and the National Guard can bring several cards before the players act again. */
export const ROUNDS_AHEAD = 4;

/** The throws of two dice. */
export const THROWS = 36;

/** What is tried on a copy of the game. */
export type Attempt = (table: DirectPath) => void;

/** One disguised copy, played by the real rules until the players have the table again. */
export interface Rehearsal {
  happenings: (Happening & Involved)[];
  harms: Harm[];
  /** By harm, the `luck` that it took. */
  luckOf: Map<string, number>;
  /** The questions that were answered on the way. */
  asked: Decision[];
  /** How many of its three set dice it used; Infinity if anything else was left to chance. */
  luck: number;
}

/** The better of two fights comes first. */
export const byOdds = (a: Combat, b: Combat): number => b.column - a.column || b.strength - a.strength;

/** No card is played and no roll changed, the fallen get their saving roll, and the best fighter fights. */
function plainAnswer({ options, notes, routine }: Decision, champion?: string): string {
  if (routine?.group === 'saving-rolls') return routine.usual;
  if (options.includes('pass')) return 'pass';
  const fights = options.flatMap((id) => notes?.[id]?.combat ?? []);
  if (champion && fights.length > 0 && options.includes(champion)) return champion;
  const [best] = fights.sort(byOdds);
  return highest(options, (id) => Number(notes?.[id]?.combat === best))[0] ?? 'pass';
}

/** The phase, track or space whose turn begins with a happening. */
export function sceneOf(happening: Happening, { phase }: World): string | undefined {
  if (happening.type === 'phase') return phase;
  if (happening.type === 'activate') return happening.track;
  return happening.type === 'move' && happening.how === 'advance' ? happening.from : undefined;
}

/** A lap of 36 samples throws each pair of dice once, and six laps add each face of a third die to it. */
function diceOf(sample: number): number[] {
  const [first, second, lap] = [sample % 6, Math.floor(sample / 6) % 6, Math.floor(sample / THROWS)];
  return [first + 1, second + 1, ((first + second + lap) % 6) + 1];
}

/** The `champion` is picked wherever it is among those who could fight, or be shot at. */
export function rehearse(state: GameState, attempt: Attempt, sample: number, champion?: string): Rehearsal {
  const table = directPath(state);
  const { game, world } = table;
  disguise(game, sample, ROUNDS_AHEAD);
  world.dice = diceOf(sample);
  const seen: Rehearsal = { happenings: [], harms: [], luckOf: new Map(), asked: [], luck: 0 };
  let { rng } = world;
  let scenes = 0;
  const noteLuck = (drawn = false) => {
    seen.luck = Math.max(seen.luck, drawn || world.rng !== rng ? Infinity : 3 - world.dice.length);
  };
  game.witness = (happening) => {
    seen.happenings.push(happening);
    noteLuck(happening.type === 'card');
    // Each scene has dice of its own, so that two answers differ by what they do and hardly by luck.
    if (sceneOf(happening, world)) rng = world.rng = seedRandom(-1 - sample * 1000 - ++scenes);
  };
  const harms = watchHarms(game, (harm) => seen.luckOf.set(harmKey(harm), seen.luck));
  attempt(table);
  for (let { decision } = table; decision; { decision } = table) {
    seen.asked.push(decision);
    table.act({ type: 'choose', option: plainAnswer(decision, champion) });
  }
  noteLuck();
  seen.harms = harms();
  return seen;
}
