import { travel } from '../../board/movement';
import { blocked, noRoom } from '../../board/stacking';
import type { EventEffect } from '../../core/definitions';
import type { Flow, Game } from '../../core/game';
import { must } from '../../core/lists';
import { strongestFirst, zedsAt } from '../../core/units';
import type { Place, RuleId } from '../../core/words';
import type { Unit } from '../../core/world';
import { findTheWay } from '../../tunnel/catacombs';

/** A Zed in the tunnel tries to come up on a surface space. */
export function* surface(game: Game, zed: Unit, to: Place, rule: RuleId): Flow {
  if (!(yield* findTheWay(game, zed)) || blocked(game, zed, zed.at, to) || noRoom(game, zed, to)) return;
  yield* travel(game, [zed], [to], 'jump', rule);
}

/** Each Zed on these spaces, in their order, for as long as it is still where it began. */
export function* eachZedOn(game: Game, spaces: readonly Place[], act: (zed: Unit) => Flow): Flow {
  const zeds = spaces.flatMap((space) => strongestFirst(game, zedsAt(game, space)).map((zed) => ({ zed, space })));
  for (const { zed, space } of zeds) if (zed.at === space) yield* act(zed);
}

const SHAFTS: Record<Place, Place> = {
  'tunnel-7': 'suburbs-4',
  'tunnel-6': 'highway-3',
  'tunnel-5': 'forest-3',
  'tunnel-4': 'mountain-4',
  'tunnel-3': 'forest-3',
};

export const tunnelZedsSurface = (id: string): EventEffect => ({
  phase: 'zeds',
  atEnd: (game) =>
    eachZedOn(game, Object.keys(SHAFTS), (zed) => surface(game, zed, must(SHAFTS[zed.at], 'a shaft'), id)),
});
