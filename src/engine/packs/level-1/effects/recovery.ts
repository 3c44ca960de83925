import type { Game } from '../../../kernel/game';
import type { RuleId } from '../../../kernel/refusal';
import { tell } from '../../../kernel/report';
import { mend } from '../../../rules/combat/healing';
import { isZed } from '../../../rules/roles';
import { fullSideHits, inPlay, isReduced } from '../../../rules/units';
import type { Unit } from '../../../rules/world';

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
