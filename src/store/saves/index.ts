import { newId, type Session } from '../session';
import { notify, useNotice } from './notices';
import { latestKey, markLatest, storedText, swapText } from './storage';
import { copyTitle } from './title';
import { type Save, writeSave } from './write';

/** A game that this tab has started or opened. */
export interface Slot {
  key: string;
  save: Save;
  /** What this tab last saw under the key. Anything else there is another tab's work. */
  text?: string;
  /** Storage is behind `save`. */
  unstored: boolean;
  /** The players know that it cannot be stored. */
  warned?: boolean;
  /** The players have yet to hear that an action was taken back. */
  rolledBack?: boolean;
}

/** By the id of their session. */
export const slots = new Map<string, Slot>();

let current: Slot | undefined;
let writes = Promise.resolve();

/** Resolves once everything played so far is stored, or has failed to be. */
export const written = () => writes;

export const unstoredSlots = () => [...slots.values()].filter(({ unstored }) => unstored);

/** Some game could not be stored, and would go with this tab. */
export const isAtRisk = () => unstoredSlots().some(({ warned }) => warned);

/** The key under which a session is stored, as `#/replay/KEY` takes it. */
export const keyOf = (session: Session) => slots.get(session.id)?.key ?? session.id;

/** A session with the name and date that it is saved under. */
export const saveOf = (session: Session): Save => ({
  name: '',
  played: Date.now(),
  ...slots.get(session.id)?.save,
  session,
});

async function write(slot: Slot) {
  const { save } = slot;
  const text = await swapText(slot.key, slot.text, () => writeSave(save));
  if (text === undefined) {
    Object.assign(slot, { key: newId(), text: undefined, save: { ...slot.save, name: copyTitle(slot.save) } });
    notify({ about: 'copied' });
    return write(slot);
  }
  // The browser may ask the players, and has no such thing over plain http.
  if (slot.text === undefined) void navigator.storage?.persist?.();
  slot.text = text;
  if (slot === current) markLatest(slot.key);
  if (save.session.state.world.ending) await (await import('./results')).recordResult(save);
  slot.unstored = slot.save !== save;
}

/** Writes one game after the other, each as it stands when its turn comes. */
export function storeAll(): Promise<void> {
  writes = writes.then(async () => {
    for (const slot of unstoredSlots()) {
      try {
        await write(slot);
        slot.warned = false;
      } catch (error) {
        const full = error instanceof DOMException && error.name === 'QuotaExceededError';
        if (!slot.warned) notify({ about: full ? 'full' : 'blocked', slot });
        slot.warned = true;
      }
    }
    const { notice } = useNotice.getState();
    if (notice && 'slot' in notice && !notice.slot.unstored) notify(null);
  });
  return writes;
}

/** Called when a saved game is opened, and after every action, undo and redo. It never fails: it gives notice. */
export function saveSession(session: Session): Promise<void> {
  const slot = slots.get(session.id) ?? {
    key: session.id,
    save: saveOf(session),
    unstored: true,
  };
  slots.set(session.id, slot);
  if (slot.rolledBack) notify({ about: 'rolled-back' });
  slot.rolledBack = false;
  if (slot.save.session !== session)
    Object.assign(slot, { save: { ...slot.save, played: Date.now(), session }, unstored: true });
  if (slot !== current && !slot.unstored) markLatest(slot.key);
  current = slot;
  return storeAll();
}

/** A stored game, ready for `openSession`. Looking at it writes nothing. One that cannot be read gives notice. */
export async function loadSession(key: string): Promise<Session | undefined> {
  await writes;
  const held = unstoredSlots().find((slot) => slot.key === key);
  if (held) return held.save.session;
  const text = await storedText(key);
  if (text === undefined) return undefined;
  const known = [...slots.values()].find((slot) => slot.key === key && slot.text === text);
  if (known) return known.save.session;
  const reading = (await import('./read')).readStored(text);
  if (!reading.ok) return void notify({ about: 'damaged', problem: reading.problem });
  const { save, rolledBack } = reading;
  slots.set(save.session.id, { key, save, text, unstored: false, rolledBack });
  return save.session;
}

/** The game that "Continue" and a reload resume. */
export async function loadLatest(): Promise<Session | undefined> {
  try {
    await writes;
    const key = current?.key ?? latestKey();
    return key === null ? undefined : await loadSession(key);
  } catch {
    notify({ about: 'unreadable' });
  }
}
