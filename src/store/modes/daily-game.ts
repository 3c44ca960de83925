import * as z from 'zod/mini';
import { dateOf, isDate, seedOn } from '../../campaign/daily/daily';
import { isSame, type Setup, watchNewGame } from '../../engine/app';
import { sharedAddress } from '../saves/link';
import { defineMode } from './mode';

/** The same all over the world, from midnight UTC. Its seed spells the date. */
export function dailySetup(now: Date): Required<Setup> {
  const seed = seedOn(dateOf(now.getTime()));
  return { level: 2, modules: ['trains', 'rumors'], length: 'standard', players: 1, heroes: [], houseRules: [], seed };
}

/** The day whose game this is, as 2031-05-17. */
export function dayOf(setup: Setup): string | null {
  const day = `${setup.seed}`.replace(/^(2\d{3})(\d\d)(\d\d)$/, '$1-$2-$3');
  if (!day.includes('-', 4) || Number.isNaN(Date.parse(day))) return null;
  return isSame(setup, dailySetup(new Date(day))) ? day : null;
}

/** A full game that a date deals. No screen offers it, but saved games, results and links hold it. */
export const dailyGameMode = defineMode({
  id: 'daily-game',
  name: 'Daily games',
  origin: z.object({ mode: z.literal('daily-game'), day: z.string().check(z.refine(isDate)) }),
  title: ({ day }) => `Daily game ${day}`,
  deal: ({ day }, seed) => watchNewGame({ ...dailySetup(new Date(day)), seed }),
  link: ({ day }, seed) => ({ address: sharedAddress({ ...dailySetup(new Date(day)), seed }), sameCards: true }),
  result: ({ day }) => ({ day }),
});
