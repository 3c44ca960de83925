import * as z from 'zod/mini';
import { DAYS, SUNDAY } from '../../campaign/week/week';
import { defineMode } from './mode';

const origin = z.object({
  mode: z.literal('week'),
  /** The id of its Week. */
  week: z.string().check(z.maxLength(400)),
  day: z.int().check(z.minimum(0), z.maximum(SUNDAY)),
  title: z.string().check(z.maxLength(200)),
  briefing: z.string().check(z.maxLength(2000)),
});

export type WeekOrigin = z.infer<typeof origin>;

/** Every saved game fetches the modes, and only these need the Week's generator. */
const nights = () => import('../weeks/nights');

/** One Night of a Long Week. */
export const weekMode = defineMode({
  id: 'week',
  name: 'The Long Week',
  origin,
  title: ({ day, title }) => `The Long Week, ${DAYS[day]}: ${title}`,
  dated: true,
  unrecorded: true,
  unsendable: 'A Night of the Long Week belongs to the Week that is stored in this browser, so it cannot be sent.',
  link: () => ({
    problem: 'One Night of a Week has no link. The link to the whole Week is under “This Week”.',
  }),
  onEnded: async (_, session, key) => (await nights()).endNight(key, session),
  onRewound: async (_, session, key) => (await nights()).rewindNight(key, session),
});
