import type { Session } from '../session';
import { catchUp, currentSlot, slots, unstoredSlots, written } from '.';
import { glanceAt } from './glance';
import { notify } from './notices';
import type { Slot } from './slot';
import { latestKeys, storedKeys, storedText } from './storage';

/** What a key holds now: a game, the reason why it cannot be opened, or nothing. */
async function slotAt(key: string): Promise<Slot | { problem: string } | undefined> {
  await written();
  const held = unstoredSlots().find((slot) => slot.key === key);
  if (held) return held;
  const text = await storedText(key);
  const own = [...slots.values()].filter((slot) => slot.key === key && !slot.deleted);
  if (text === undefined) {
    for (const slot of own) slot.deleted = true;
    return undefined;
  }
  const known = own.find((slot) => catchUp(slot, text));
  if (known) return known;
  const reading = (await import('./read')).readStored(text);
  return reading.ok ? { key, save: reading.save, text, unstored: false, rolledBack: reading.rolledBack } : reading;
}

function orNotice(found: Awaited<ReturnType<typeof slotAt>>): Slot | undefined {
  return found && 'problem' in found ? void notify({ about: 'damaged', problem: found.problem }) : found;
}

function sessionOf(slot?: Slot) {
  if (slot) slots.set(slot.save.session.id, slot);
  return slot?.save.session;
}

async function keysByDate(): Promise<string[]> {
  const dated = [];
  for (const key of await storedKeys()) {
    const text = await storedText(key).catch(() => undefined);
    dated.push({ key, played: glanceAt(text)?.played ?? 0 });
  }
  return dated.sort((one, other) => other.played - one.played).map(({ key }) => key);
}

async function latestSlot(): Promise<Slot | undefined> {
  try {
    await written();
    for (const key of new Set([currentSlot()?.key ?? [], latestKeys()].flat())) {
      const found = await slotAt(key);
      if (found) return orNotice(found);
    }
    for (const key of await keysByDate()) {
      const found = await slotAt(key);
      if (found && 'save' in found) return found;
    }
  } catch {
    notify({ about: 'unreadable' });
  }
}

/** A stored game, ready for `openSession`. Looking at it writes nothing. One that cannot be read gives notice. */
export const loadSession = async (key: string) => sessionOf(orNotice(await slotAt(key)));

/** The game that "Continue" and a reload resume: the tab's own, or else the one played last. */
export const loadLatest = async () => sessionOf(await latestSlot());

/** The same game, only to be shown. */
export const peekLatest = async (): Promise<Session | undefined> => (await latestSlot())?.save.session;
