import type { Game } from '../../kernel/game';
import { must } from '../../kernel/lists';
import type { EventCard } from '../definitions';
import { uses } from '../features';
import { PHASES } from '../words';
import type { EventNumbers } from '../world';

export const BLANK_EVENT: EventNumbers = { refugeeMoves: 0, outbreak: false, eat: 0, zeds: [], actions: 0 };

/** Undefined for a scenario's plain card. */
export const currentCard = ({ world, rules }: Game): EventCard | undefined =>
  typeof world.event === 'string' ? rules.events.get(world.event) : undefined;

/** Without those that the level ignores. */
export function currentNumbers(game: Game): EventNumbers {
  const { event } = game.world;
  const printed = typeof event === 'string' ? must(currentCard(game), event).numbers : event;
  if (game.rules.lacks.length === 0) return printed;
  return {
    ...printed,
    refugeeMoves: uses(game, 'refugees') ? printed.refugeeMoves : 0,
    outbreak: uses(game, 'infection') && printed.outbreak,
    eat: uses(game, 'supplies') ? printed.eat : 0,
  };
}

export function isInForce({ world }: Game, card: EventCard): boolean {
  if (world.event !== card.id || !card.phase) return false;
  return card.untilRoundEnds ? PHASES.indexOf(world.phase) >= PHASES.indexOf(card.phase) : world.phase === card.phase;
}
