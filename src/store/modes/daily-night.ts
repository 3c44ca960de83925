import * as z from 'zod/mini';
import { type DailyNight, dailyGame, isDate, nightOn, seedOn } from '../../campaign/daily/daily';
import { starsOf } from '../../campaign/nights/campaign';
import { must, viewOf } from '../../engine/app';
import { defineMode } from './mode';

/** Too large to come with the list of modes. */
let year: DailyNight[] | undefined;

export const dailyAddress = (day: string) => `daily/${day}`;

/** A try at the Night of a date. The date is its seed, so every try has the same cards and dice. */
export const dailyNightMode = defineMode({
  id: 'daily-night',
  name: 'Daily Nights',
  origin: z.object({
    mode: z.literal('daily-night'),
    day: z.string().check(z.refine(isDate)),
    title: z.string().check(z.maxLength(200)),
    /** It was begun in another browser, maybe by someone else, so it is not this one's first try. */
    sent: z.optional(z.boolean()),
  }),
  title: ({ day, title, sent }) => `Daily Night ${day}: ${title}${sent ? ' (sent here)' : ''}`,
  async load() {
    year = (await import('../../campaign/daily/year')).YEAR;
  },
  deal: ({ day }) => dailyGame(nightOn(must(year, 'the year of daily Nights'), day), seedOn(day)),
  link: ({ day }) => ({ address: dailyAddress(day), sameCards: true }),
  received: (origin) => ({ ...origin, sent: true }),
  result: ({ day, sent }, { state }) => ({ ...(!sent && { day }), stars: starsOf(viewOf(state)) }),
});
