import { mend } from '../../combat/healing';
import type { Game } from '../../core/game';
import { tell } from '../../core/report';
import { isZed } from '../../core/roles';
import { fullSideHits, inPlay, isReduced } from '../../core/units';
import type { RuleId } from '../../core/words';
import type { Unit } from '../../core/world';

/** Removes 1 Hit, which turns a just-reduced Zed back to its full side. */
export function recover(game: Game, zed: Unit, rule: RuleId): void {
  if (zed.hits > 0) mend(game, zed, rule);
}

/** Takes the Hit markers off every Zed. Reduced ones stay reduced. */
export function clearZedHits(game: Game, rule: RuleId): void {
  const zeds = inPlay(game, isZed);
  for (const zed of zeds) zed.hits = isReduced(game, zed) ? fullSideHits(game, zed) : 0;
  tell(game, rule, 'Every Zed loses its Hit markers.', zeds);
}
