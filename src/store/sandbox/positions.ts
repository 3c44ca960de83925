import { isSame } from '../changes';
import { newId } from '../session';
import { putText, SHELF, shelfKeys, textAt } from './shelf';

/** Every position, for a backup. */
export async function exportPositions(): Promise<unknown[]> {
  return shelfKeys().map((key) => JSON.parse(textAt(key) ?? 'null'));
}

/** Adds those of a backup's positions that are not here yet, and says how many. Rejects if storage refuses one. */
export async function mergePositions(given: unknown[]): Promise<number> {
  const here = await exportPositions();
  const fresh = given.filter((position) => !here.some((other) => isSame(position, other)));
  for (const position of fresh) {
    if (!putText(SHELF + newId(), JSON.stringify(position))) throw new Error('The browser would not store a position.');
  }
  return fresh.length;
}
