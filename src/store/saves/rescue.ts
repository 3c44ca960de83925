import { forgivingStorage } from '../kept';
import { addSlot, currentSlot, inTurn, storeAll } from '.';
import { markLatest, storedText } from './storage';
import { writeSave } from './write';

// IndexedDB drops a write that is under way when the page goes. Local storage takes one at once.

const ASIDE = 'rumors-and-rails-unwritten';

let ownAside: string | undefined;

/** As the page goes: keeps the game that storage is behind, with the text that it was to replace. */
export function setAside() {
  const slot = currentSlot();
  if (!slot?.unstored || slot.deleted) return;
  slot.aside = { text: writeSave(slot.save), session: slot.save.session };
  ownAside = JSON.stringify([slot.key, slot.aside.text, slot.text]);
  forgivingStorage.setItem(ASIDE, ownAside);
  markLatest(slot.key);
}

/** As the page comes back from the browser's history: it plays on, and what it set aside would soon be stale. */
export function takeBack() {
  if (forgivingStorage.getItem(ASIDE) === ownAside) forgivingStorage.removeItem(ASIDE);
  void storeAll();
}

async function slotFrom(aside: string) {
  const [key, text, before]: unknown[] = JSON.parse(aside);
  if (typeof key !== 'string' || typeof text !== 'string') return;
  const reading = (await import('./read')).readStored(text);
  const landed = (await storedText(key).catch(() => undefined)) === text;
  if (reading.ok) Object.assign(addSlot(reading.save), { key, text: landed ? text : (before ?? undefined) });
  forgivingStorage.removeItem(ASIDE);
}

/** As a page opens: stores what was set aside like any other write, so that another tab's work is never replaced. */
export function takeUp() {
  const aside = forgivingStorage.getItem(ASIDE);
  if (!aside) return;
  void inTurn(() => slotFrom(aside).catch(() => undefined));
  void storeAll();
}
