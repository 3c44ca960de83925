import type { Flow, Game } from '../../kernel/game';
import { must } from '../../kernel/lists';
import type { RuleId } from '../../kernel/refusal';
import { travel } from '../../rules/board/movement';
import { blocked, noRoom } from '../../rules/board/stacking';
import type { EventEffect } from '../../rules/definitions';
import type { Place } from '../../rules/words';
import type { Unit } from '../../rules/world';
import { eachZedOn } from '../level-1/effects/zeds';
import { findTheWay } from './catacombs';

/** A Zed in the tunnel tries to come up on a surface space. */
export function* surface(game: Game, zed: Unit, to: Place, rule: RuleId): Flow {
  if (!(yield* findTheWay(game, zed)) || blocked(game, zed, zed.at, to) || noRoom(game, zed, to)) return;
  yield* travel(game, [zed], [to], 'jump', rule);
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
