// What all the stored Weeks add up to.
import { isWon, scoreOf } from '../../campaign/week/score';
import { highestOpen } from '../../campaign/week/tiers';
import { membersOf } from '../../campaign/week/town';
import type { StoredWeek } from './stored';

/** The one played last comes first. */
export const underWay = (weeks: StoredWeek[]) =>
  weeks.filter(({ week, givenUp }) => week.stage !== 'over' && !givenUp).sort((a, b) => b.played - a.played);

export const tiersWon = (weeks: StoredWeek[]) => weeks.flatMap(({ week }) => (isWon(week) ? week.tier : []));

export const openTier = (weeks: StoredWeek[]) => highestOpen(tiersWon(weeks));

/** The rumors that have been found, and the kinds of unit that have been in town. */
export const metIn = (weeks: StoredWeek[]) =>
  new Set(weeks.flatMap(({ week: { town } }) => [...Object.keys(town.rumors), ...membersOf(town).map(({ is }) => is)]));

/** Whether the players had met its Nights before, in an earlier Week of its seed. */
export const isRepeat = ({ week, began }: StoredWeek, weeks: StoredWeek[]) =>
  weeks.some((other) => other.week.seed === week.seed && other.began < began && other.games.length > 0);

/** Those that have ended, the highest score first. Marked and repeated Weeks come after all others. */
export const bestWeeks = (weeks: StoredWeek[]) =>
  weeks
    .filter(({ week }) => week.stage === 'over')
    .map((stored) => ({ stored, score: scoreOf(stored.week).score, apart: stored.marked || isRepeat(stored, weeks) }))
    .sort((a, b) => Number(a.apart) - Number(b.apart) || b.score - a.score);
