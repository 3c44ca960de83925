import { type Chance, must, randomBelow, shuffled } from '../../engine/app';
import type { Drill } from './drill';

export const QUESTIONS = 10;
/** So many right answers in a row master a rule. */
export const MASTERY = 3;
/** A missed rule is asked again so many questions later, once in a round. */
const RETURNS_AFTER = 3;

export interface Tally {
  asked: number;
  right: number;
  streak: number;
}

export type Tallies = Partial<Record<string, Tally>>;

export interface Answered {
  drill: Drill;
  right: boolean;
}

export const isMastered = (tally?: Tally): boolean => (tally?.streak ?? 0) >= MASTERY;

/** Missed rules come first, then new ones, then those with the shortest run of right answers. */
const rankOf = (tally?: Tally) => (tally ? tally.streak || -1 : 0);

/** The next question of a round, after those `answered`. */
export function nextUp(drills: Drill[], tallies: Tallies, answered: Answered[], chance: Chance) {
  const earlier = answered.at(-RETURNS_AFTER);
  const times = (drill: Drill) => answered.filter((answer) => answer.drill === drill).length;
  const [first] = shuffled(chance, drills).sort(
    (a, b) => times(a) - times(b) || rankOf(tallies[a.id]) - rankOf(tallies[b.id]),
  );
  const drill = earlier && !earlier.right && times(earlier.drill) === 1 ? earlier.drill : must(first, 'a drill');
  // Nobody masters a rule without meeting its trap.
  const trap = tallies[drill.id]?.streak === MASTERY - 1 ? 1 : randomBelow(chance, 2);
  return { drill, seed: 2 * randomBelow(chance, 2 ** 30) + trap };
}
