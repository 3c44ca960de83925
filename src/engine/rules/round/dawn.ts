import type { Game } from '../../kernel/game';
import { currentCard } from './current-event';

/** The game was lost by a goal that every game has to keep. */
export const hasFallen = (game: Game): boolean =>
  !!game.world.ending &&
  game.rules.goalsOf(game).some(({ id, stake }) => stake === 'kept' && id === game.world.ending?.goal);

/** The game is over, and the town saw the night out. */
export function sawDawn(game: Game): boolean {
  const { ending, events, phase } = game.world;
  if (!ending || hasFallen(game)) return false;
  return currentCard(game)?.kind === 'finale' ? phase === 'action' : events.length === 0 && phase === 'organization';
}
