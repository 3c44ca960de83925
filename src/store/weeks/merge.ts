import type { Week } from '../../campaign/week/week';
import { isSame } from '../../engine/app';
import { readWeeks, type StoredWeek, storedWeeks, useWeeks } from './stored';

const STAGES: Week['stage'][] = ['draft', 'day', 'night', 'dawn', 'over'];

const progressOf = ({ week }: StoredWeek) => week.day * STAGES.length + STAGES.indexOf(week.stage);

/** A dawn's rumor is picked later. */
const nightsOf = ({ week }: StoredWeek) => week.dawns.map(({ picked, ...dawn }) => dawn);

/** Whether `later` is the Week of `earlier`, as it was or played further. */
function leadsOnFrom(later: StoredWeek, earlier: StoredWeek): boolean {
  const past = nightsOf(earlier);
  const sameWeek = later.began === earlier.began && later.week.seed === earlier.week.seed;
  return sameWeek && progressOf(later) >= progressOf(earlier) && isSame(nightsOf(later).slice(0, past.length), past);
}

export function exportWeeks(): unknown[] {
  const { weeks, unread } = storedWeeks();
  return [...weeks, ...unread];
}

/** A Week that is further in the backup moves on; one that has gone another way is put beside. Says how many. */
export function mergeWeeks(entries: unknown[]): number {
  const given = readWeeks({ weeks: entries });
  const own = storedWeeks();
  const weeks = [...own.weeks];
  const unread = given.unread.filter((entry) => !own.unread.some((other) => isSame(other, entry)));
  let added = unread.length;
  for (const stored of given.weeks) {
    if (weeks.some((here) => leadsOnFrom(here, stored))) continue;
    added++;
    const behind = weeks.find((here) => leadsOnFrom(stored, here));
    if (behind) {
      const { id, step, marked } = behind;
      weeks[weeks.indexOf(behind)] = { ...stored, id, step: step + 1, marked: marked || stored.marked };
      continue;
    }
    let { id } = stored;
    for (let twin = 2; weeks.some((here) => here.id === id); twin++) id = `${stored.id}-${twin}`;
    weeks.push({ ...stored, id });
  }
  useWeeks.setState({ weeks, unread: [...own.unread, ...unread] });
  return added;
}
