import * as z from 'zod/mini';
import { isSame } from '../../../engine/app';
import { glanceAt, isSameButName } from '../glance';
import { askToLast } from '../lasting';
import { allGames } from '../library';
import { changeText } from '../storage';

/** Each game is the text that was stored, so that one which cannot be opened today is not lost either. */
export const gamesSchema = z.array(z.object({ key: z.string().check(z.regex(/^[\w-]{1,400}$/)), text: z.string() }));

type Game = z.infer<typeof gamesSchema>[number];

export const exportGames = async (): Promise<Game[]> =>
  (await allGames()).flatMap(({ key, text }) => (text ? { key, text } : []));

const withGlance = ({ key, text }: Game) => ({ key, text, file: glanceAt(text) });

/** Whether `own` is that game, as it was or played further. */
function covers(own: ReturnType<typeof withGlance>, { key, text, file }: ReturnType<typeof withGlance>) {
  if (!own.file || !file) return own.text === text;
  if (own.file.began !== file.began) return false;
  if (own.key.startsWith(key) && isSame(own.file.actions.slice(0, file.actions.length), file.actions)) return true;
  return own.file.played === file.played && isSameButName(own.text, text);
}

/** A game that has gone another way here, or less far, stays, and the backup's is added beside it. */
export async function mergeGames(given: Game[]): Promise<number> {
  const own = (await allGames()).map(withGlance);
  const taken = new Set(own.map(({ key }) => key));
  let added = 0;
  for (const game of given.map(withGlance)) {
    if (own.some((other) => covers(other, game))) continue;
    let { key } = game;
    for (let twin = 2; taken.has(key); twin++) key = `${game.key}-${twin}`;
    taken.add(key);
    if ((await changeText(key, (stored) => stored ?? game.text)) === game.text) added++;
  }
  if (added > 0) askToLast();
  return added;
}
