import * as z from 'zod/mini';
import { BACKUP_FORMAT, BadFile, parseJson, textOf } from '../json-file';
import { importGame } from '../library';
import type { SaveReading } from '../read';
import { type OnProgress, outlineOf } from './outline';
import { MAX_PIECE_MB, type Merged } from './part';
import { PARTS } from './parts';

const VERSION = 1;
/** Of an import, the share that goes to finding the games in the file. */
const FINDING = 0.2;

const headSchema = z.looseObject({ format: z.literal(BACKUP_FORMAT) });
const backupSchema = z.object({ version: z.int().check(z.minimum(1)), parts: z.record(z.string(), z.unknown()) });

/** `missing` names the things that the browser would not give. */
export async function writeBackup(onProgress: OnProgress = () => {}): Promise<{ file: Blob; missing: string[] }> {
  const parts: Blob[] = [];
  const missing = [];
  for (const { id, thing, write } of PARTS) {
    try {
      parts.push(new Blob([parts.length > 0 ? ',' : '', `"${id}":`, await write(onProgress)]));
    } catch {
      missing.push(thing);
    }
  }
  const head = `{"format":"${BACKUP_FORMAT}","version":${VERSION},"made":${Date.now()},"parts":{`;
  return { file: new Blob([head, ...parts, '}}']), missing };
}

async function mergeBackup(given: unknown, games: Blob[], onProgress: OnProgress): Promise<Merged> {
  const { data } = backupSchema.safeParse(given);
  if (!data) throw new BadFile('It is a backup without a version or without its parts.');
  if (data.version > VERSION) throw new BadFile('It comes from a newer version of the game. Update the game first.');
  // Every part is checked before any is stored.
  const jobs = [];
  for (const { id, thing, read } of PARTS) {
    if (id in data.parts) jobs.push({ thing, merge: await read(data.parts[id], games, onProgress) });
  }
  const unknown = Object.keys(data.parts).filter((id) => !PARTS.some((part) => part.id === id));
  const merged: Merged = { added: [], otherNames: [], refused: [], unknown };
  for (const { thing, merge } of jobs) await merge(merged).catch(() => merged.refused.push(thing));
  return merged;
}

/** Takes in a backup or a single game. */
export async function importFile(
  file: Blob,
  onProgress: OnProgress = () => {},
): Promise<SaveReading | ({ ok: true } & Merged)> {
  try {
    const { outline, games } = await outlineOf(file, (share) => onProgress(share * FINDING));
    const given = parseJson(await textOf(outline, MAX_PIECE_MB));
    if (!headSchema.safeParse(given).success) return await importGame(file);
    return { ok: true, ...(await mergeBackup(given, games, (share) => onProgress(FINDING + share * (1 - FINDING)))) };
  } catch (error) {
    return { ok: false, problem: error instanceof BadFile ? error.message : `It cannot be opened (${error}).` };
  }
}
