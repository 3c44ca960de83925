import type { RuleSet } from '../core/definitions';
import type { Game } from '../core/game';
import type { Place } from '../core/words';
import { mapSpaces, roomsOf, stepsBetween } from './geography';

/** By board, by place, by number of steps. Listing the legal actions asks this for every unit. */
const known = new WeakMap<RuleSet, Map<Place, (readonly Place[])[]>>();

function survey(game: Game): Map<Place, Place[][]> {
  const places = [...mapSpaces(game), ...roomsOf(game)];
  const rings = (from: Place) => {
    const steps = (to: Place) => stepsBetween(from, to);
    return Array.from({ length: Math.max(...places.map(steps)) + 1 }, (_, most) =>
      places.filter((to) => to !== from && steps(to) <= most),
    );
  };
  const board = new Map(places.map((from) => [from, rings(from)]));
  known.set(game.rules, board);
  return board;
}

/** The other places of this game's board that are at most so many steps away. */
export function placesWithin(game: Game, from: Place, steps: number): readonly Place[] {
  const rings = (known.get(game.rules) ?? survey(game)).get(from);
  return rings?.[Math.min(steps, rings.length - 1)] ?? [];
}
