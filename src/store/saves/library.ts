import { withForesight } from '../foresight';
import type { Session } from '../session';
import { addSlot, slots, storeAll, unstoredSlots, written } from '.';
import { isSameButName } from './glance';
import type { SaveReading } from './read';
import { changeText, removeText, storedKeys, storedText } from './storage';
import { forgetSummary, markOf, type Summarized, summaryAt, summaryOf } from './summary';
import { type Save, writeSave } from './write';

/** A game in a list. `mark` stands for its stored text, where the browser gives one. */
export type Listed = Summarized & { key: string; stored: boolean; mark?: string };

/** A list follows every move made in another tab, and only draws the game that has changed. */
const lastListed = new Map<string, Listed>();

async function heldAt(key: string) {
  await written();
  return unstoredSlots().find((slot) => slot.key === key)?.save;
}

/** What an export gives, also of a damaged game. */
export async function gameText(key: string): Promise<string | undefined> {
  const held = await heldAt(key);
  return held ? writeSave(held) : storedText(key).catch(() => undefined);
}

/** A game as it is now, unless it has been deleted. */
export async function gameAt(key: string): Promise<Listed | undefined> {
  const held = await heldAt(key);
  if (held) return { ok: true, summary: summaryOf(held), key, stored: false };
  let text: string | undefined;
  try {
    text = await storedText(key);
  } catch (error) {
    return { ok: false, problem: `The browser cannot read it (${error}).`, key, stored: true };
  }
  if (text === undefined) return undefined;
  const mark = markOf(text);
  if (lastListed.get(key)?.mark !== mark)
    lastListed.set(key, { ...(await summaryAt(key, text, mark)), key, stored: true, mark });
  return lastListed.get(key);
}

/** The key of every game, roughly newest first. Those that only this tab holds come even where storage is blocked. */
export async function* gameKeys(): AsyncGenerator<string> {
  await written();
  const held = unstoredSlots().map(({ key }) => key);
  yield* held;
  yield* (await storedKeys()).filter((key) => !held.includes(key)).reverse();
}

/** Each game is fetched by itself, so that a damaged one hides no other. */
export async function* listGames(): AsyncGenerator<Listed> {
  for await (const key of gameKeys()) {
    const game = await gameAt(key);
    if (game) yield game;
  }
}

export async function allGames(): Promise<Listed[]> {
  const games = [];
  for await (const game of listGames()) games.push(game);
  return games;
}

/** The one played last comes first. */
export const unfinishedGames = async () =>
  (await allGames())
    .flatMap((game) => (game.ok && !game.summary.ending ? { key: game.key, ...game.summary } : []))
    .sort((one, other) => other.played - one.played);

const slotsAt = (key: string) => [...slots.values()].filter((slot) => slot.key === key);

/** A game that was never stored may have no storage to be changed in. */
const unlessHeld =
  ({ stored }: Pick<Listed, 'stored'>) =>
  (error: unknown) =>
    stored ? Promise.reject(error) : undefined;

const withName = (text: string, { name, named }: Pick<Save, 'name' | 'named'>) =>
  JSON.stringify({ ...JSON.parse(text), name, named });

/** Names the game as it is now, however far it has been played since it was listed. False if it is gone. */
export async function renameGame(
  game: Pick<Listed, 'key' | 'stored'>,
  name: string,
  named = Date.now(),
): Promise<boolean> {
  await written();
  const renamed = await changeText(game.key, (text) => text && withName(text, { name, named })).catch(unlessHeld(game));
  for (const slot of slotsAt(game.key)) slot.save = { ...slot.save, name, named };
  return renamed !== undefined || !game.stored;
}

/** Whether a text is the game as it was listed, whatever it is called now. */
function isAsListed(text: string, game: Listed): boolean {
  if (!game.stored) return isSameButName(text, slotsAt(game.key).find(({ unstored }) => unstored)?.text);
  return markOf(text) === game.mark || (game.ok && markOf(withName(text, game.summary)) === game.mark);
}

/** False, and nothing is deleted, if the game has been played since it was listed. */
export async function deleteGame(game: Listed): Promise<boolean> {
  await written();
  const { key } = game;
  // What the browser cannot read cannot be compared.
  const removal =
    game.stored && !game.mark
      ? removeText(key)
      : changeText(key, (text) => (text === undefined || isAsListed(text, game) ? undefined : text));
  if (await removal.catch(unlessHeld(game))) return false;
  for (const slot of slotsAt(key)) Object.assign(slot, { deleted: true, unstored: false });
  lastListed.delete(key);
  await forgetSummary(key);
  // There may be room now.
  await storeAll();
  return true;
}

/** A game from outside, marked if it is behind a copy here. That one may date from before such notes were kept. */
async function besideItsCopies(session: Session): Promise<Session> {
  const { readStored } = await import('./read');
  for (const game of await allGames().catch(() => [])) {
    if (!game.ok || game.summary.began !== session.began) continue;
    const copy = readStored((await gameText(game.key)) ?? '');
    if (copy.ok) withForesight(copy.save.session);
  }
  return withForesight(session);
}

/** Adds a file as one more game, so it never replaces another. */
export async function importGame(file: Blob): Promise<SaveReading> {
  const reading = await (await import('./read')).readFile(file);
  if (!reading.ok) return reading;
  const save = { ...reading.save, session: await besideItsCopies(reading.save.session) };
  const slot = addSlot(save);
  await storeAll();
  // It is read again when it is opened, so that many imports do not fill the memory.
  if (!slot.unstored) slots.delete(reading.save.session.id);
  return reading;
}
