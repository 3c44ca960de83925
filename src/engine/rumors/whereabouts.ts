import type { CardRef } from '../core/entry';
import type { Game } from '../core/game';
import { introduce } from '../core/listeners';
import { must } from '../core/lists';
import type { Place, UnitId } from '../core/words';
import type { Unit } from '../core/world';

export type Whereabouts = { is: 'hidden' | 'placed' | 'held'; on: string } | { is: 'hand' | 'box'; on?: never };

declare module '../core/world' {
  interface World {
    rumors?: { stack: string[]; out: Record<string, Whereabouts> };
  }
}

declare module '../core/action' {
  interface ActionFields {
    'reveal-rumor': { unit: UnitId };
    'give-rumor': { rumor: string; to: UnitId };
    'use-rumor': { rumor: string };
  }
}

export const rumorMillOf = (game: Game) => must(game.world.rumors, 'the Rumor Mill');

export function whereIs(game: Game, rumor: string): Whereabouts | undefined {
  const out = game.world.rumors?.out;
  return out && Object.hasOwn(out, rumor) ? out[rumor] : undefined;
}

export function moveRumor(game: Game, rumor: string, whereabouts: Whereabouts): void {
  rumorMillOf(game).out[rumor] = whereabouts;
  introduce(game, rumor);
}

/** The rumors that are in one state, and on one space or unit if that is given. */
export function rumorsThatAre(game: Game, is: Whereabouts['is'], on?: string): string[] {
  const out = game.world.rumors?.out;
  const found: string[] = [];
  for (const rumor in out) if (out[rumor]?.is === is && (on === undefined || out[rumor].on === on)) found.push(rumor);
  return found;
}

/** The Keep cards, and the Secure rumors, which count as Keep cards. */
export const handOf = (game: Game): CardRef[] => [
  ...game.world.hand.map((id): CardRef => ({ kind: 'story', id })),
  ...rumorsThatAre(game, 'hand').map((id): CardRef => ({ kind: 'rumor', id })),
];

export const hiddenRumorAt = (game: Game, space: Place): string | undefined => rumorsThatAre(game, 'hidden', space)[0];

export function holderOf(game: Game, rumor: string): Unit | undefined {
  const where = whereIs(game, rumor);
  return where?.is === 'held' ? game.byId.get(where.on) : undefined;
}
