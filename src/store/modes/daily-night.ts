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
  }),
  title: ({ day, title }) => `Daily Night ${day}: ${title}`,
  async load() {
    year = (await import('../../campaign/daily/year')).YEAR;
  },
  deal: ({ day }) => dailyGame(nightOn(must(year, 'the year of daily Nights'), day), seedOn(day)),
  link: ({ day }) => ({ address: dailyAddress(day), sameCards: true }),
  result: ({ day }, { state }) => ({ day, stars: starsOf(viewOf(state)) }),
});
