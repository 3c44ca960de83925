import { readdirSync, readFileSync } from 'node:fs';
import { type Action, actionKey, checkAction, type GameState, offersOf } from '../src/engine/app';
import { readLesson } from '../src/learn/lessons/lesson';
import { readPuzzle } from '../src/learn/puzzles/puzzle';

const filesOf = <Read>(folder: string, read: (path: string, given: unknown) => Read) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .map((name) => read(name, JSON.parse(readFileSync(`${folder}/${name}`, 'utf8'))));
export const LESSONS = filesOf('src/learn/lessons', readLesson);
export const PUZZLES = filesOf('src/learn/puzzles', readPuzzle);

/** The taps of an order that the rules forbid, up to the one that is refused. */
export function tapsToRefusal(state: GameState, action: Action): string[] {
  if (action.type !== 'move' && action.type !== 'move-train') {
    const { unit, group } = offersOf(state).find((offer) => actionKey(offer.action) === actionKey(action));
    return [`[data-piece="${unit}"]`, `[aria-label="${group}: not now"]`];
  }
  const [rider] = action.passengers ?? [];
  const [piece, place] = [`[data-piece="${action.train ?? action.unit}"]`, `[data-place="${action.to}"]`];
  if (!rider) return [piece, place];
  return checkAction(state, action).rule === 'train.no-ride'
    ? [piece, '[data-tray="passengers"]', `[data-rider="${rider}"]`]
    : [piece, `[data-piece="${rider}"]`, place];
}
