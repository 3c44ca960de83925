import { newId, type Session } from '../session';
import { glanceAt, isSameMoment, leadsOnFrom } from './glance';
import { askToLast } from './lasting';
import { notify, useNotice } from './notices';
import type { Slot } from './slot';
import { changeText, markLatest } from './storage';
import { type Save, writeSave } from './write';

/** By the id of their session. */
export const slots = new Map<string, Slot>();

let current: Slot | undefined;
let writes = Promise.resolve();

/** The game that this tab played last. */
export const currentSlot = () => current;

/** Resolves once everything played so far is stored, or has failed to be. */
export const written = () => writes;

export const unstoredSlots = () => [...slots.values()].filter(({ unstored }) => unstored);

/** Some game could not be stored, or is played on though deleted, and would go with this tab. */
export const isAtRisk = () => unstoredSlots().some(({ warned }) => warned) || !!(current?.deleted && current.warned);

/** The key under which a session is stored, as `#/replay/KEY` takes it. */
export const keyOf = (session: Session) => slots.get(session.id)?.key ?? session.id;

/** A session with the name and date that it is saved under. */
export const saveOf = (session: Session): Save => ({
  name: '',
  played: Date.now(),
  ...slots.get(session.id)?.save,
  session,
});

/** A new game, to be stored with the next write. */
export function addSlot(save: Save): Slot {
  const slot = { key: save.session.id, save, unstored: true };
  slots.set(slot.key, slot);
  return slot;
}

/** Whether the store still holds the game as this tab last saw it. A new name is taken over. */
export function catchUp(slot: Slot, stored: string | undefined): boolean {
  if (stored === slot.text) return true;
  if (!isSameMoment(stored, slot.text) && !(slot.aside && isSameMoment(stored, slot.aside.text))) return false;
  const { name = '', named } = glanceAt(stored) ?? {};
  Object.assign(slot, { text: stored, save: { ...slot.save, name, named } });
  return true;
}

async function write(slot: Slot) {
  const { session, played } = slot.save;
  let own: string | undefined;
  const text = await changeText(slot.key, (stored) => {
    own = !slot.deleted && catchUp(slot, stored) ? writeSave({ ...slot.save, played, session }) : undefined;
    return own ?? stored;
  });
  if (own !== undefined) {
    if (slot.text === undefined) askToLast();
    slot.text = text;
    if (slot.save.session === session) slot.aside = undefined;
    if (slot === current) markLatest(slot.key);
  } else if (text === undefined || slot.deleted) {
    slot.deleted = true;
    notify({ about: 'deleted', slot });
  } else if (slot.aside?.session === session && leadsOnFrom(text, slot.aside.text)) {
    // Another page has stored this moment and played on, so a copy would hold nothing of its own.
    slot.text = slot.aside.text;
  } else if (!isSameMoment(writeSave(slot.save), slot.text)) {
    // A tab that has only handed over has no moves of its own to keep in a copy.
    const { copyTitle } = await import('./title');
    Object.assign(slot, { key: newId(), text: undefined, save: { ...slot.save, name: copyTitle(slot.save) } });
    notify({ about: 'copied' });
    return write(slot);
  }
  if (session.state.world.ending) await (await import('./results')).recordResult({ ...slot.save, session });
  slot.unstored = slot.save.session !== session;
}

/** Runs a job that never fails after the writes so far, and before any later read or write. */
export function inTurn(job: () => Promise<void>): Promise<void> {
  writes = writes.then(job);
  return writes;
}

/** Writes one game after the other, each as it stands when its turn comes. */
export function storeAll(): Promise<void> {
  return inTurn(async () => {
    for (const slot of unstoredSlots()) {
      try {
        await write(slot);
        slot.warned = slot.deleted;
      } catch (error) {
        const full = error instanceof DOMException && error.name === 'QuotaExceededError';
        if (!slot.warned) notify({ about: full ? 'full' : 'blocked', slot });
        slot.warned = true;
      }
    }
    const { notice } = useNotice.getState();
    if (notice && 'slot' in notice && !notice.slot.unstored && !(notice.about === 'deleted' && notice.slot.deleted))
      notify(null);
  });
}

/** Called when a saved game is opened, and after every action, undo and redo. It never fails: it gives notice. */
export function saveSession(session: Session): Promise<void> {
  const slot = slots.get(session.id) ?? addSlot(saveOf(session));
  if (slot.rolledBack) notify({ about: 'rolled-back' });
  slot.rolledBack = false;
  if (slot.save.session !== session)
    Object.assign(slot, { save: { ...slot.save, played: Date.now(), session }, unstored: true });
  if (slot !== current && !slot.unstored) markLatest(slot.key);
  current = slot;
  const stored = storeAll();
  if (!session.rewound && !session.state.world.ending) return stored;
  // After the write, which may find the game to be a copy, and also where it has failed.
  return inTurn(() => import('./results').then(({ tellMode }) => tellMode(session, slot.key)).catch(console.error));
}

/** Puts a deleted game back, because the players ask for it. */
export function storeAgain(slot: Slot): Promise<void> {
  Object.assign(slot, { key: newId(), text: undefined, deleted: false, unstored: true, warned: false });
  return storeAll();
}
