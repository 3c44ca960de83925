import * as z from 'zod/mini';
import { NIGHTS } from '../../campaign/nights/all-nights';
import { prizesOf, starsOf } from '../../campaign/nights/campaign';
import { canBring, type Night, nightGame, type Try } from '../../campaign/nights/night';
import { checkSetup, must, viewOf } from '../../engine/app';
import { winStars } from '../campaign';
import { readFields } from '../links/fields';
import type { Origin } from '../session';
import { defineMode, originIn } from './mode';

export const nightById = (id?: string | null) => NIGHTS.find((night) => night.id === id);

export const nightName = (night: Night) => `Night ${NIGHTS.indexOf(night) + 1}: ${night.title}`;

const origin = z.object({
  mode: z.literal('night'),
  night: z.string().check(z.refine((id) => !!nightById(id), 'names no Night of this version')),
  players: z.int().check(z.minimum(1), z.maximum(4)),
  brought: z.optional(z.string()),
});

type NightOrigin = z.infer<typeof origin>;

export const nightOrigin = ({ id }: Night, { players = 1, brought }: Omit<Try, 'seed'> = {}): NightOrigin => ({
  mode: 'night',
  night: id,
  players,
  ...(brought && { brought }),
});

const nightIn = ({ night }: NightOrigin) => must(nightById(night), `the Night ${night}`);

/** A try at a Night of the campaign. */
export const nightMode = defineMode({
  id: 'night',
  name: 'Nights',
  origin,
  title: (own) => nightName(nightIn(own)),
  deal({ brought, ...own }, seed) {
    const night = nightIn(own);
    // A later release may lay that rumor out itself.
    return nightGame(night, { seed, players: own.players, ...(brought && canBring(night, brought) && { brought }) });
  },
  retries: true,
  // The Night comes last, so that a link cut anywhere is noticed.
  link: ({ night, players, brought }, seed) => ({
    address: `nights/seed=${seed}&players=${players}${brought ? `&rumor=${brought}` : ''}&night=${night}`,
    sameCards: true,
  }),
  result: (_, { state }) => ({ stars: starsOf(viewOf(state)) }),
  onEnded: ({ night }, { state }) => winStars(night, starsOf(viewOf(state)), prizesOf(state)[0]),
});

/** The Night of the campaign that a game is a try at. */
export const nightOf = (given?: Origin) => nightById(originIn(nightMode, given)?.night);

export function readNightLink(link: string): { ok: true; night: Night; dealt: Try } | { ok: false; problem: string } {
  const fields = readFields(link, { needed: ['night', 'seed'], optional: ['players', 'rumor'] });
  if (!fields.ok) return fields;
  const { values } = fields;
  const night = nightById(values.night);
  if (!night) return { ok: false, problem: 'It names no Night of this version, so it may have been cut short.' };
  const numbers = [values.seed ?? '', values.players ?? '1'];
  if (!numbers.every((text) => /^\d+$/.test(text)))
    return { ok: false, problem: 'Its seed and its players must be whole numbers.' };
  const [seed = 0, players = 1] = numbers.map(Number);
  const refusal = checkSetup({ ...night.setup, seed, players });
  if (refusal) return { ok: false, problem: refusal.message };
  const brought = values.rumor;
  if (brought && !canBring(night, brought))
    return { ok: false, problem: `Its rumor cannot be brought into ${night.title}.` };
  return { ok: true, night, dealt: { seed, players, ...(brought && { brought }) } };
}
