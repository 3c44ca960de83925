import type { Game } from '../../kernel/game';
import { must } from '../../kernel/lists';
import type { Place, UnitId } from '../../rules/words';
import type { Unit } from '../../rules/world';

export type Whereabouts = { is: 'hidden' | 'placed' | 'held'; on: string } | { is: 'hand' | 'box'; on?: never };

declare module '../../kernel/world' {
  interface World {
    /** `given` were face up when a mission began. */
    rumors?: { stack: string[]; out: Record<string, Whereabouts>; given?: string[] };
  }
}

declare module '../../rules/entry' {
  interface EntryKinds {
    rumor: true;
  }
}

declare module '../../kernel/action' {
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
}

/** The rumors that are in one state, and on one space or unit if that is given. */
export function rumorsThatAre(game: Game, is: Whereabouts['is'], on?: string): string[] {
  const out = game.world.rumors?.out ?? {};
  return Object.keys(out).filter((rumor) => out[rumor]?.is === is && (on === undefined || out[rumor].on === on));
}

export const hiddenRumorAt = (game: Game, space: Place): string | undefined => rumorsThatAre(game, 'hidden', space)[0];

export function holderOf(game: Game, rumor: string): Unit | undefined {
  const where = whereIs(game, rumor);
  return where?.is === 'held' ? game.byId.get(where.on) : undefined;
}

/** The rumors that the players have turned over themselves. */
export function rumorsFound({ world }: Pick<Game, 'world'>): string[] {
  const { out = {}, given = [] } = world.rumors ?? {};
  return Object.keys(out).filter((id) => out[id]?.is !== 'hidden' && !given.includes(id));
}
