import * as z from 'zod/mini';
import { missionSchema, positionSchema } from '../../engine/app';
import type { DailyNight } from './daily';
import stored from './year.json' with { type: 'json' };

/** Chosen ahead by `npm run record:daily`. They never change, since a date deals the same Night in every release. */
export const YEAR: DailyNight[] = z
  .array(
    z.object({
      kind: z.string(),
      title: z.string(),
      briefing: z.string(),
      position: positionSchema,
      mission: missionSchema,
    }),
  )
  .parse(stored);
