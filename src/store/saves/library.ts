import { addSlot, slots, storeAll, unstoredSlots, written } from '.';
import { isSameButName } from './glance';
import type { SaveReading } from './read';
import { changeText, removeText, storedKeys, storedText } from './storage';
import { writeSave } from './write';

/** A game in the list. `text` is what an export gives, also of a damaged one. */
export type Listed = SaveReading & { key: string; text: string; stored: boolean };

/** The list follows every move made in another tab, and only reads the game that has changed. */
const lastListed = new Map<string, Listed>();

/** A game as it is now, unless it has been deleted. */
export async function gameAt(key: string): Promise<Listed | undefined> {
  await written();
  const save = unstoredSlots().find((slot) => slot.key === key)?.save;
  if (save) return { ok: true, save, rolledBack: false, key, text: writeSave(save), stored: false };
  // Reading a game takes every pack, which a player with no games need not fetch.
  const { readStored } = await import('./read');
  try {
    const text = await storedText(key);
    if (text === undefined) return undefined;
    if (lastListed.get(key)?.text !== text) lastListed.set(key, { ...readStored(text), key, text, stored: true });
    return lastListed.get(key);
  } catch (error) {
    return { ok: false, problem: `The browser cannot read it (${error}).`, key, text: '', stored: true };
  }
}

async function* gamesAt(keys: string[]): AsyncGenerator<Listed> {
  for (const key of keys) {
    const game = await gameAt(key);
    if (game) yield game;
  }
}

/** Every game, roughly newest first. Each is fetched by itself, so that a damaged one hides no other. */
export async function* listGames(): AsyncGenerator<Listed> {
  await written();
  const held = unstoredSlots().map(({ key }) => key);
  yield* gamesAt(held);
  yield* gamesAt((await storedKeys()).filter((key) => !held.includes(key)).reverse());
}

export async function allGames(): Promise<Listed[]> {
  const games = [];
  for await (const game of listGames()) games.push(game);
  return games;
}

const slotsAt = (key: string) => [...slots.values()].filter((slot) => slot.key === key);

/** A game that was never stored may have no storage to be changed in. */
const unlessHeld = (game: Listed) => (error: unknown) => (game.stored ? Promise.reject(error) : undefined);

/** Names the game as it is now, however far it has been played since it was listed. False if it is gone. */
export async function renameGame(game: Listed, name: string): Promise<boolean> {
  await written();
  const renamed = await changeText(game.key, (text) => text && JSON.stringify({ ...JSON.parse(text), name })).catch(
    unlessHeld(game),
  );
  for (const slot of slotsAt(game.key)) slot.save = { ...slot.save, name };
  return renamed !== undefined || !game.stored;
}

/** False, and nothing is deleted, if the game has been played since it was listed. */
export async function deleteGame(game: Listed): Promise<boolean> {
  await written();
  const { key } = game;
  const seen = game.stored ? game.text : slotsAt(key).find(({ unstored }) => unstored)?.text;
  // What the browser cannot read cannot be compared.
  const removal =
    seen === '' ? removeText(key) : changeText(key, (text) => (isSameButName(text, seen) ? undefined : text));
  if (await removal.catch(unlessHeld(game))) return false;
  for (const slot of slotsAt(key)) Object.assign(slot, { deleted: true, unstored: false });
  lastListed.delete(key);
  // There may be room now.
  await storeAll();
  return true;
}

/** Adds a file as one more game, so it never replaces another. */
export async function importGame(file: Blob): Promise<SaveReading> {
  const reading = await (await import('./read')).readFile(file);
  if (!reading.ok) return reading;
  addSlot(reading.save);
  await storeAll();
  return reading;
}
