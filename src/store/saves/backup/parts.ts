import * as z from 'zod/mini';
import { sayProblem } from '../../../engine/app';
import { campaignSchema, mergeCampaign, storedCampaign } from '../../campaign';
import { mergeProgress, readProgress, storedProgress } from '../../progress';
import { exportPositions, mergePositions } from '../../sandbox/positions';
import { mergeSettings, readSettings, storedSettings } from '../../settings';
import { BadFile } from '../json-file';
import { loadResults, mergeResults, resultSchema } from '../results';
import { exportGames, gamesSchema, mergeGames } from './games';

const anyObject = z.looseObject({});

export interface Part {
  /** Its key in the file. */
  id: string;
  /** What it holds, in the singular. */
  thing: string;
  gather(): unknown;
  /** Checks the file's part, and gives the job that merges it and says how many things were new. */
  read(given: unknown): () => number | Promise<number>;
}

function part<Value>(
  id: string,
  thing: string,
  schema: z.ZodMiniType<Value>,
  gather: () => Value | Promise<Value>,
  merge: (given: Value) => number | Promise<number>,
): Part {
  function read(given: unknown) {
    const parsed = schema.safeParse(given);
    if (!parsed.success) throw new BadFile(`In its part "${id}", ${sayProblem(parsed.error, 'the whole')}.`);
    return () => merge(parsed.data);
  }
  return { id, thing, gather, read };
}

/** Everything that the players keep. A merge only adds, and adds nothing the second time. */
export const PARTS: Part[] = [
  part('games', 'game', gamesSchema, exportGames, mergeGames),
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
  part('nights', 'campaign prize', campaignSchema, storedCampaign, mergeCampaign),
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
