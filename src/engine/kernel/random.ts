import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { must } from './lists';

const WORD = 2 ** 32;

function mix(word: number): number {
  const first = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

/** Small seeds give patterned first rolls unless they are mixed into all four words of the state. */
export function seedRandom(seed: number): number[] {
  const high = mix(Math.floor(seed / WORD));
  return [1, 2, 3, 4].map((word) => mix(mix(seed + Math.imul(word, 0x9e3779b9)) ^ high));
}

/** Anything that carries a generator's state. */
export interface Chance {
  rng: number[];
}

function drawing<Result>(chance: Chance, draw: (below: (bound: number) => number) => Result): Result {
  const generator = xoroshiro128plusFromState(chance.rng);
  const result = draw((bound) => uniformInt(generator, 0, bound - 1));
  chance.rng = generator.getState().slice();
  return result;
}

export const randomBelow = (chance: Chance, bound: number): number => drawing(chance, (below) => below(bound));

/** Takes a random item out of the list. */
export function drawFrom<Item>(chance: Chance, items: Item[]): Item | undefined {
  return items.length ? items.splice(randomBelow(chance, items.length), 1)[0] : undefined;
}

export function shuffled<Item>(chance: Chance, items: readonly Item[]): Item[] {
  const rest = [...items];
  return drawing(chance, (below) => items.map(() => must(rest.splice(below(rest.length), 1)[0], 'an item')));
}
