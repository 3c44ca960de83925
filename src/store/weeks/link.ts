import type * as z from 'zod/mini';
import { weekDealSchema } from '../../campaign/week/schema';
import { readFields, refused } from '../links/fields';

export type WeekDeal = z.infer<typeof weekDealSchema>;

/** The seed comes first, so that a link cut anywhere is noticed. */
export const weekAddress = ({ seed, players, tier }: WeekDeal) => `week/seed=${seed}&players=${players}&tier=${tier}`;

const PROBLEMS = {
  seed: 'Its seed is not one that this version deals.',
  players: 'A Week is for 1 to 4 players.',
  tier: 'It names no tier of this version.',
};
const FIELDS = ['seed', 'players', 'tier'] as const;

export function readWeekLink(link: string): { ok: true; deal: WeekDeal } | { ok: false; problem: string } {
  const fields = readFields(link, { needed: FIELDS, optional: [] });
  if (!fields.ok) return fields;
  const deal = { seed: 0, players: 0, tier: 0 };
  for (const field of FIELDS) {
    const text = fields.values[field] ?? '';
    deal[field] = Number(text);
    if (!/^\d+$/.test(text) || !weekDealSchema.shape[field].safeParse(deal[field]).success)
      return refused(PROBLEMS[field]);
  }
  return { ok: true, deal };
}
