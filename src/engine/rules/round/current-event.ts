import type { Game } from '../../kernel/game';
import { must } from '../../kernel/lists';
import type { EventCard } from '../definitions';
import { PHASES } from '../words';
import type { EventNumbers } from '../world';

export const BLANK_EVENT: EventNumbers = { refugeeMoves: 0, outbreak: false, eat: 0, zeds: [], actions: 0 };

/** Undefined for a scenario's plain card. */
export const currentCard = ({ world, rules }: Game): EventCard | undefined =>
  typeof world.event === 'string' ? rules.events.get(world.event) : undefined;

export const currentNumbers = (game: Game): EventNumbers =>
  typeof game.world.event === 'string' ? must(currentCard(game), game.world.event).numbers : game.world.event;

export function isInForce({ world }: Game, card: EventCard): boolean {
  if (world.event !== card.id || !card.phase) return false;
  return card.untilRoundEnds ? PHASES.indexOf(world.phase) >= PHASES.indexOf(card.phase) : world.phase === card.phase;
}
