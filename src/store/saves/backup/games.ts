import * as z from 'zod/mini';
import { unstoredSlots } from '..';
import { glanceAt, isSameButName, leadsOnFrom } from '../glance';
import { parseJson, textOf } from '../json-file';
import { askToLast } from '../lasting';
import { gameKeys, gameText, renameGame } from '../library';
import { changeText } from '../storage';
import type { OnProgress } from './outline';
import { checked, countAdded, MAX_PIECE_MB, type Merged, type Part } from './part';

/** Each game is the text that was stored, so that one which cannot be opened today is not lost either. */
const gameSchema = z.object({ key: z.string().check(z.regex(/^[\w-]{1,400}$/)), text: z.string() });

type Game = z.infer<typeof gameSchema>;

const gameIn = async (piece: Blob) => checked('games', gameSchema, parseJson(await textOf(piece, MAX_PIECE_MB)));

async function ownKeys() {
  const keys = [];
  for await (const key of gameKeys()) keys.push(key);
  return keys;
}

async function write(onProgress: OnProgress) {
  const keys = await ownKeys();
  const pieces: Blob[] = [];
  for (const [index, key] of keys.entries()) {
    const text = await gameText(key);
    // The browser keeps a blob outside the page's memory.
    if (text) pieces.push(new Blob([pieces.length > 0 ? ',' : '', JSON.stringify({ key, text })]));
    onProgress((index + 1) / keys.length);
  }
  return new Blob(['[', ...pieces, ']']);
}

/** Just enough of each game here to know which to compare. */
async function ownDates() {
  const own = [];
  for (const key of await ownKeys()) {
    const file = glanceAt(await gameText(key));
    own.push({ key, began: file?.began, played: file?.played });
  }
  return own;
}

/** The game here that is the backup's, as it was or played further. */
async function coverOf({ key, text }: Game, own: Awaited<ReturnType<typeof ownDates>>): Promise<Game | undefined> {
  const file = glanceAt(text);
  const sameGame = own.filter(({ began }) => began === file?.began);
  const sameKey = sameGame.filter((other) => other.key.startsWith(key));
  for (const other of new Set([...sameKey, ...sameGame.filter(({ played }) => played === file?.played)])) {
    const here = await gameText(other.key);
    if (here !== undefined && ((sameKey.includes(other) && leadsOnFrom(here, text)) || isSameButName(here, text)))
      return { key: other.key, text: here };
  }
}

/** The name that was given last stands. Older releases did not note when that was. */
async function mergeName(own: Game, given: Game, merged: Merged) {
  const [here, there] = [glanceAt(own.text), glanceAt(given.text)];
  if (!here || !there || here.name === there.name) return;
  const later = (there.named ?? 0) - (here.named ?? 0);
  if (later > 0 || (later === 0 && !here.name)) {
    const stored = !unstoredSlots().some(({ key }) => key === own.key);
    await renameGame({ key: own.key, stored }, there.name, there.named ?? 0);
    countAdded(merged, 'new name', 1);
  } else if (later === 0 && there.name) merged.otherNames.push({ here: here.name, there: there.name });
}

/** A game that has gone another way here, or less far, stays, and the backup's is added beside it. */
async function merge(pieces: Blob[], merged: Merged, onProgress: OnProgress) {
  const own = await ownDates();
  const taken = new Set(own.map(({ key }) => key));
  for (const [index, piece] of pieces.entries()) {
    onProgress(index / pieces.length);
    const game = await gameIn(piece);
    const cover = await coverOf(game, own);
    if (cover) {
      // A copy beside the game may have a name of its own.
      if (cover.key.startsWith(game.key)) await mergeName(cover, game, merged);
      continue;
    }
    let { key } = game;
    for (let twin = 2; taken.has(key); twin++) key = `${game.key}-${twin}`;
    taken.add(key);
    if ((await changeText(key, (stored) => stored ?? game.text)) === game.text) countAdded(merged, 'game', 1);
  }
  if (taken.size > own.length) askToLast();
}

/** The one part that may outgrow the memory, so it goes game by game. */
export const GAMES: Part = {
  id: 'games',
  thing: 'game',
  write,
  async read(given, pieces, onProgress) {
    checked('games', z.array(z.object({})), given);
    for (const [index, piece] of pieces.entries()) {
      onProgress(index / pieces.length / 4);
      await gameIn(piece);
    }
    return (merged) => merge(pieces, merged, (share) => onProgress((1 + 3 * share) / 4));
  },
};
