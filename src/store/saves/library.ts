import { newId } from '../session';
import { slots, storeAll, unstoredSlots, written } from '.';
import { readFile, readStored, type SaveReading } from './read';
import { removeText, storedKeys, storedText, swapText } from './storage';
import { writeSave } from './write';

/** A game in the list. `text` is what an export gives, also of a damaged one. */
export type Listed = SaveReading & { key: string; text: string; stored: boolean };

async function listed(key: string): Promise<Listed> {
  try {
    const text = (await storedText(key)) ?? '';
    return { ...readStored(text), key, text, stored: true };
  } catch (error) {
    return { ok: false, problem: `The browser cannot read it (${error}).`, key, text: '', stored: true };
  }
}

/** Every game, roughly newest first. Each is fetched by itself, so that a damaged one hides no other. */
export async function* listGames(): AsyncGenerator<Listed> {
  await written();
  const held = unstoredSlots();
  for (const { key, save } of held)
    yield { ok: true, save, rolledBack: false, key, text: writeSave(save), stored: false };
  for (const key of (await storedKeys()).reverse()) {
    if (!held.some((slot) => slot.key === key)) yield await listed(key);
  }
}

/** False if another tab has changed the game since it was listed. */
export async function renameGame({ key, text, stored }: Listed, name: string): Promise<boolean> {
  const renamed = JSON.stringify({ ...JSON.parse(text), name });
  if (stored && !(await swapText(key, text, () => renamed))) return false;
  for (const slot of slots.values()) {
    if (slot.key !== key) continue;
    slot.save = { ...slot.save, name };
    if (slot.text === text) slot.text = renamed;
  }
  return true;
}

export async function deleteGame({ key, stored }: Listed) {
  for (const [id, slot] of slots) if (slot.key === key) slots.delete(id);
  // A game that was never stored may have no storage to be deleted from.
  await removeText(key).catch((error) => (stored ? Promise.reject(error) : undefined));
  // There may be room now.
  await storeAll();
}

/** Adds a file as one more game, so it never replaces another. */
export async function importGame(file: Blob): Promise<SaveReading> {
  const reading = await readFile(file);
  if (!reading.ok) return reading;
  const { save } = reading;
  slots.set(save.session.id, { key: newId(), save, unstored: true });
  await storeAll();
  return reading;
}
