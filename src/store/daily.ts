import { type DailyNight, dateOf, daysAfter } from '../campaign/daily/daily';
import { mostStars } from '../campaign/nights/campaign';
import { count } from '../engine/app';
import { dailyNightMode } from './modes/daily-night';
import { startFrom } from './modes/start';
import { loadResults, type Result } from './saves/results';

/** The first try to end at each daily Night, by its date. */
export type FirstTries = ReadonlyMap<string, Result>;

export async function loadFirstTries(): Promise<FirstTries> {
  const tries = new Map<string, Result>();
  for (const result of await loadResults())
    if (result.mode === dailyNightMode.id && result.day && !tries.has(result.day)) tries.set(result.day, result);
  return tries;
}

/** Days in a row whose first try began on that day and was played out. Today does not break it while it lasts. */
export function streakOf(tries: FirstTries, today: string): number {
  const isKept = (day: string) => {
    const first = tries.get(day);
    return !!first && dateOf(first.began) === day;
  };
  const last = isKept(today) ? today : daysAfter(today, -1);
  let streak = 0;
  while (isKept(daysAfter(last, -streak))) streak++;
  return streak;
}

/** Puts a try on the table. The caller then shows the table. */
export async function startDaily(day: string, { title }: DailyNight) {
  await dailyNightMode.load?.();
  startFrom({ mode: dailyNightMode.id, day, title });
}

/** Names no card, roll or rumor, nor which goal was missed. */
export function shareText(night: DailyNight, { day, won, stars = 0, score, rewound }: Result, streak: number): string {
  const marks = '★'.repeat(stars).padEnd(mostStars(night), '☆');
  return [
    `Rumors and Rails, daily Night ${day}`,
    `${marks} ${won ? 'Won' : 'Lost'}, score ${score}${rewound ? ' (rewound)' : ''}`,
    ...(streak > 1 ? [`Streak: ${count(streak, 'day')}`] : []),
  ].join('\n');
}
