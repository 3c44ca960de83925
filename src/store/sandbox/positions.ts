import { isSame } from '../../engine/app';
import { newId } from '../session';
import { withoutSecrets } from './copy';
import { fieldOf, MAX_TITLE } from './scenario-file';
import { overlook, putText, SHELF, shelfKeys, textAt } from './shelf';
import { changedOf, readKept, valueOfText, writeKept } from './stored';

/** Where the first release kept its one position. */
const ONLY_POSITION = 'rumors-and-rails-sandbox';

export const newKey = () => SHELF + newId();

/** Moves the first release's position onto the shelf. A veiled one was a copy of a game, with that game's secrets. */
function migrate() {
  const text = textAt(ONLY_POSITION);
  if (text === null) return;
  const given = fieldOf(valueOfText(text), 'state');
  const kept = readKept(given);
  const veiled = fieldOf(given, 'veiled') === true;
  const moved = 'draft' in kept ? writeKept({ draft: veiled ? withoutSecrets(kept.draft) : kept.draft }) : text;
  if (putText(newKey(), moved)) putText(ONLY_POSITION, null);
  else overlook(ONLY_POSITION);
}

export interface Shelved {
  key: string;
  text: string;
  /** Unchecked. */
  given: unknown;
}

/** Every position as it is stored now, the last changed first. */
export function listPositions(): Shelved[] {
  migrate();
  return shelfKeys()
    .map((key) => {
      const text = textAt(key) ?? '';
      return { key, text, given: valueOfText(text) };
    })
    .sort((one, other) => changedOf(other.given) - changedOf(one.given));
}

/** A title that no position has yet. */
export function freeTitle(title: string): string {
  const taken = listPositions().map(({ given }) => fieldOf(given, 'title'));
  let free = title;
  for (let number = 2; taken.includes(free); number++) free = `${title.slice(0, MAX_TITLE - 5)} ${number}`;
  return free;
}

/** Every position, for a backup. */
export async function exportPositions(): Promise<unknown[]> {
  return listPositions().map(({ given }) => given);
}

const undated = (given: unknown) => (typeof given === 'object' ? { ...given, changed: 0 } : given);

/**
 * Adds those of a backup's positions that are not here yet, and says how many. One that cannot be opened is added too,
 * and listed with the reason. Rejects if storage refuses one.
 */
export async function mergePositions(given: unknown[]): Promise<number> {
  const here = listPositions().map((position) => undated(position.given));
  const fresh = given.filter((position) => !here.some((other) => isSame(undated(position), other)));
  for (const position of fresh) {
    if (!putText(newKey(), JSON.stringify(position))) throw new Error('The browser would not store a position.');
  }
  return fresh.length;
}
