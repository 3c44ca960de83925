import * as z from 'zod/mini';
import { BadFile, parseJson, textOf } from '../json-file';
import { importGame } from '../library';
import type { SaveReading } from '../read';
import { PARTS } from './parts';

const FORMAT = 'rumors-and-rails-backup';
const VERSION = 1;
const MAX_MB = 250;

const headSchema = z.looseObject({ format: z.literal(FORMAT) });
const backupSchema = z.object({ version: z.int().check(z.minimum(1)), parts: z.record(z.string(), z.unknown()) });

/** `missing` names the things that the browser would not give. */
export async function writeBackup(): Promise<{ text: string; missing: string[] }> {
  const parts: Record<string, unknown> = {};
  const missing = [];
  for (const { id, thing, gather } of PARTS) {
    try {
      parts[id] = await gather();
    } catch {
      missing.push(thing);
    }
  }
  return { text: JSON.stringify({ format: FORMAT, version: VERSION, made: Date.now(), parts }), missing };
}

export interface Merged {
  added: { thing: string; count: number }[];
  /** The things that storage would not take, or not all of. */
  refused: string[];
  /** The parts that only a newer version knows. */
  unknown: string[];
}

async function mergeBackup(given: unknown): Promise<Merged> {
  const { data } = backupSchema.safeParse(given);
  if (!data) throw new BadFile('It is a backup without a version or without its parts.');
  if (data.version > VERSION) throw new BadFile('It comes from a newer version of the game. Update the game first.');
  // Every part is checked before any is stored.
  const jobs = PARTS.flatMap(({ id, thing, read }) => (id in data.parts ? { thing, merge: read(data.parts[id]) } : []));
  const unknown = Object.keys(data.parts).filter((id) => !PARTS.some((part) => part.id === id));
  const merged: Merged = { added: [], refused: [], unknown };
  for (const { thing, merge } of jobs) {
    try {
      const count = await merge();
      if (count > 0) merged.added.push({ thing, count });
    } catch {
      merged.refused.push(thing);
    }
  }
  return merged;
}

/** Takes in a backup or a single game. */
export async function importFile(file: Blob): Promise<SaveReading | ({ ok: true } & Merged)> {
  try {
    const given = parseJson(await textOf(file, MAX_MB));
    return headSchema.safeParse(given).success ? { ok: true, ...(await mergeBackup(given)) } : await importGame(file);
  } catch (error) {
    return { ok: false, problem: error instanceof BadFile ? error.message : `It cannot be opened (${error}).` };
  }
}
