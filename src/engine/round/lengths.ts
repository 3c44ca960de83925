import { must } from '../core/lists';
import type { Length, Level } from '../core/words';
import { LENGTHS } from '../core/words';

export const LEVEL_NAMES: Record<Level, string> = {
  2: 'Apocalypse!',
  3: 'Brains!',
  4: 'Walking Zeds!',
  5: "Director's Cut!",
};

/** Special cards for Acts 1 to 4, then normal cards for Acts 1 to 4. */
const DECKS: Record<Level, Partial<Record<Length, [number[], number[]]>>> = {
  2: {
    short: [
      [0, 1, 2, 2],
      [2, 6, 4, 2],
    ],
    standard: [
      [0, 1, 2, 2],
      [3, 8, 6, 3],
    ],
    extended: [
      [0, 2, 2, 2],
      [4, 9, 8, 4],
    ],
  },
  3: {
    short: [
      [0, 2, 2, 2],
      [2, 5, 4, 2],
    ],
    standard: [
      [0, 2, 2, 2],
      [3, 7, 6, 3],
    ],
    extended: [
      [0, 2, 2, 3],
      [4, 9, 8, 3],
    ],
    long: [
      [0, 2, 3, 3],
      [5, 11, 9, 4],
    ],
    epic: [
      [0, 3, 3, 3],
      [6, 12, 11, 5],
    ],
  },
  4: {
    short: [
      [0, 3, 2, 2],
      [2, 4, 4, 2],
    ],
    standard: [
      [0, 3, 2, 2],
      [3, 6, 6, 3],
    ],
    extended: [
      [0, 3, 2, 3],
      [4, 8, 8, 3],
    ],
    long: [
      [0, 3, 3, 3],
      [5, 10, 9, 4],
    ],
    epic: [
      [0, 4, 3, 3],
      [6, 11, 11, 5],
    ],
  },
  5: {
    short: [
      [0, 3, 3, 2],
      [2, 4, 4, 2],
    ],
    standard: [
      [0, 3, 3, 2],
      [3, 6, 6, 3],
    ],
    extended: [
      [0, 3, 3, 3],
      [4, 8, 8, 3],
    ],
    long: [
      [0, 3, 4, 3],
      [5, 10, 9, 4],
    ],
    epic: [
      [0, 4, 4, 3],
      [6, 11, 11, 5],
    ],
  },
};

export const lengthsOf = (level: Level): Length[] => LENGTHS.filter((length) => DECKS[level][length]);

export function deckCounts(level: Level, length: Length): { special: number[]; normal: number[] } {
  const [special, normal] = must(DECKS[level][length], `a ${length} game at level ${level}`);
  return { special, normal };
}
