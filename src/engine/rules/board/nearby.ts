import type { Game, RuleSet } from '../../kernel/game';
import type { Place } from '../words';
import { stepsBetween } from './geography';

/** Worked out once for a board, as listing the legal actions needs it for every unit. */
export function survey(places: readonly Place[]): RuleSet['nearby'] {
  const rings = (from: Place) => {
    const others = places.filter((to) => to !== from).map((to) => ({ to, steps: stepsBetween(from, to) }));
    return Array.from({ length: Math.max(...others.map(({ steps }) => steps)) + 1 }, (_, most) =>
      others.filter(({ steps }) => steps <= most).map(({ to }) => to),
    );
  };
  return new Map(places.map((from) => [from, rings(from)]));
}

/** The other places of this game's board that are at most so many steps away. */
export function placesWithin(game: Game, from: Place, steps: number): readonly Place[] {
  const rings = game.rules.nearby.get(from);
  return rings?.[Math.min(steps, rings.length - 1)] ?? [];
}
