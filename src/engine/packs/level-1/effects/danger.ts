import type { Game } from '../../../kernel/game';
import { onOrAdjacent } from '../../../rules/board/geography';
import { hasZeds } from '../../../rules/units';
import type { Unit } from '../../../rules/world';

export const isBesideZeds = (game: Game, { at }: Unit): boolean =>
  onOrAdjacent(game, at).some((space) => hasZeds(game, space));
