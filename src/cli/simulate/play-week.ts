import { daybreak, nextDay } from '../../campaign/week/dawn';
import { newWeek } from '../../campaign/week/day';
import { tonightsGame } from '../../campaign/week/tonight';
import type { Week } from '../../campaign/week/week';
import { chanceOf, type GameState, shuffled, type World } from '../../engine/app';
import { draftAtRandom, type Habits, spendDay } from './day-policy';

/** Plays a whole Week alone, and gives it with the end of its last Night. */
export function playWeek(
  seed: number,
  tier: number,
  habits: Habits,
  play: (start: GameState) => World,
): { week: Week; world: World } {
  const chance = chanceOf(-1 - seed);
  let week = draftAtRandom(newWeek({ seed, tier, players: 1 }), chance);
  for (;;) {
    week = spendDay(week, chance, habits);
    const world = play(tonightsGame(week));
    week = daybreak(week, { world });
    if (week.stage === 'over') return { week, world };
    week = nextDay(week, shuffled(chance, week.dawns.at(-1)?.offered ?? [])[0]);
  }
}
