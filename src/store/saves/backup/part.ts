import type * as z from 'zod/mini';
import { sayProblem } from '../../../engine/app';
import { BadFile } from '../json-file';
import type { OnProgress } from './outline';

/** The most that is read at once: one game, or all else. A backup as a whole may have any size. */
export const MAX_PIECE_MB = 50;

/** What an import has done, so far. */
export interface Merged {
  added: { thing: string; count: number }[];
  /** Games that have another name in the backup, where it is not known which is the newer. */
  otherNames: { here: string; there: string }[];
  /** The things that storage would not take, or not all of. */
  refused: string[];
  /** The parts that only a newer version knows. */
  unknown: string[];
}

export function countAdded({ added }: Merged, thing: string, count: number) {
  const line = added.find((other) => other.thing === thing);
  if (line) line.count += count;
  else if (count > 0) added.push({ thing, count });
}

export interface Part {
  /** Its key in the file. */
  id: string;
  /** What it holds, in the singular. */
  thing: string;
  /** Its JSON. */
  write(onProgress: OnProgress): Promise<Blob | string>;
  /** Checks the file's part, and gives the job that merges it. `games` are those cut out of the file. */
  read(given: unknown, games: Blob[], onProgress: OnProgress): Promise<(merged: Merged) => Promise<void>>;
}

export function checked<Value>(id: string, schema: z.ZodMiniType<Value>, given: unknown): Value {
  const parsed = schema.safeParse(given);
  if (!parsed.success) throw new BadFile(`In its part "${id}", ${sayProblem(parsed.error, 'the whole')}.`);
  return parsed.data;
}

/** A part that is small enough to be handled whole. `merge` says how many things were new. */
export function part<Value>(
  id: string,
  thing: string,
  schema: z.ZodMiniType<Value>,
  gather: () => Value | Promise<Value>,
  merge: (given: Value) => number | Promise<number>,
): Part {
  async function read(given: unknown) {
    const value = checked(id, schema, given);
    return async (merged: Merged) => countAdded(merged, thing, await merge(value));
  }
  return { id, thing, read, write: async () => JSON.stringify(await gather()) };
}
