import * as z from 'zod/mini';
import { aimSchema, placedUnitSchema, SPACE_MARKERS, TRACKS } from '../../engine/app';
import { SET_PIECES } from './sundays';
import { TIERS } from './tiers';
import { SUNDAY, type Week } from './week';

const text = z.string();
const ids = z.array(text);
const upTo = (most: number) => z.int().check(z.minimum(0), z.maximum(most));
const count = upTo(999);
const units = z.record(text, placedUnitSchema);

const reward = z.discriminatedUnion('is', [
  z.object({ is: z.literal('recruit'), unit: text }),
  z.object({ is: z.literal('rumor') }),
  z.object({ is: z.literal('fires'), count }),
  z.object({ is: z.literal('medicine'), cure: count }),
  z.object({ is: z.literal('train'), train: text }),
  z.object({ is: z.literal('stores'), supplies: count, ammo: count }),
  z.object({ is: z.literal('glory'), points: count }),
]);

const job = z.discriminatedUnion('is', [
  z.object({ is: z.literal('rerail'), train: text }),
  z.object({ is: z.literal('douse'), place: text }),
  z.object({ is: z.literal('heal') }),
  z.object({ is: z.literal('barricade'), place: text }),
  z.object({ is: z.literal('arm') }),
  z.object({ is: z.literal('post'), unit: text, place: text }),
]);

const errandHead = { kind: text, title: text, dangerous: z.boolean() };

/** What deals a Week, and so what its link holds. */
export const weekDealSchema = z.object({
  seed: upTo(2 ** 32),
  tier: upTo(TIERS.length - 1),
  players: z.int().check(z.minimum(1), z.maximum(4)),
});

/** Stored for good: add fields, never change one. Today's errands are stored as dealt, so no update deals them again. */
export const weekSchema: z.ZodMiniType<Week> = z.object({
  ...weekDealSchema.shape,
  stage: z.enum(['draft', 'day', 'night', 'dawn', 'over']),
  day: upTo(SUNDAY),
  candidates: ids,
  sunday: z.object({ kind: z.enum(SET_PIECES.map(({ id }) => id)), track: z.enum(TRACKS), superZed: text }),
  town: z.object({
    units,
    owners: z.array(z.nullable(text)),
    markers: z.record(text, z.array(z.enum(SPACE_MARKERS))),
    rumors: z.record(text, text),
    hand: ids,
    supplies: count,
    ammo: count,
    infection: count,
  }),
  errands: z.array(
    z.object({
      ...errandHead,
      briefing: text,
      aim: aimSchema,
      rounds: count,
      card: z.optional(text),
      units,
      faceDown: ids,
      away: z.record(text, text),
      rewards: z.array(reward),
    }),
  ),
  plan: z.object({ errand: count, jobs: z.array(job), items: z.record(text, text), bench: ids }),
  dawns: z.array(
    z.object({
      errand: z.object(errandHead),
      fell: z.nullable(text),
      met: z.boolean(),
      rounds: count,
      dead: ids,
      joined: ids,
      found: ids,
      wrecked: ids,
      saved: count,
      lost: count,
      burning: ids,
      penalty: ids,
      paid: z.array(reward),
      doused: ids,
      offered: ids,
      picked: z.nullable(text),
      levy: z.boolean(),
    }),
  ),
});
