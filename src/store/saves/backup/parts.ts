import * as z from 'zod/mini';
import { campaignSchema, mergeCampaign, storedCampaign } from '../../campaign';
import { mergeDrills, readDrills, storedDrills } from '../../drills';
import { mergeProgress, readProgress, storedProgress } from '../../progress';
import { exportPositions, mergePositions } from '../../sandbox/positions';
import { mergeSettings, readSettings, storedSettings } from '../../settings';
import { exportWeeks, mergeWeeks } from '../../weeks/merge';
import { loadResults, mergeResults, resultSchema } from '../results';
import { GAMES } from './games';
import { type Part, part } from './part';

const anyObject = z.looseObject({});

/** Everything that the players keep. A merge only adds, and adds nothing the second time. */
export const PARTS: Part[] = [
  GAMES,
  part('record', 'result', z.array(resultSchema), loadResults, mergeResults),
  part(
    'lessons',
    'lesson or puzzle mark',
    z.pipe(
      anyObject,
      z.transform((given) => readProgress(given)),
    ),
    storedProgress,
    mergeProgress,
  ),
  part(
    'drills',
    'drill score',
    z.pipe(
      anyObject,
      z.transform((given) => readDrills(given)),
    ),
    storedDrills,
    mergeDrills,
  ),
  part('nights', 'campaign prize', campaignSchema, storedCampaign, mergeCampaign),
  part('weeks', 'Week', z.array(z.unknown()), exportWeeks, mergeWeeks),
  part('positions', 'position', z.array(z.unknown()), exportPositions, mergePositions),
  part(
    'settings',
    'setting',
    z.pipe(
      anyObject,
      z.transform((given) => readSettings(given)),
    ),
    storedSettings,
    mergeSettings,
  ),
];
