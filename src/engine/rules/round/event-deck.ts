import type { Game } from '../../kernel/game';
import { randomBelow, shuffled } from '../../kernel/random';
import type { EventCard } from '../definitions';

export const CARDS_UNDER_EXTRA = 9;

/** Half of the cards that come on top of the deck table's numbers. */
function drawAdded({ world, rules }: Game): EventCard[] {
  const added = rules.box.events.filter((card) => card.added && card.kind !== 'finale');
  return shuffled(world, added).slice(0, Math.floor(added.length / 2));
}

export function buildEventDeck(game: Game): void {
  const { world } = game;
  const { events: cards, deck: counts } = game.rules.box;
  const deal = (amount: number, test: (card: EventCard) => boolean) =>
    shuffled(world, cards.filter(test)).slice(0, amount);
  const added = drawAdded(game);
  const acts = [1, 2, 3, 4].flatMap((act) =>
    shuffled(world, [
      ...(['special', 'normal'] as const).flatMap((kind) =>
        deal(counts[kind][act - 1] ?? 0, (card) => card.kind === kind && card.act === act && !card.added),
      ),
      ...added.filter((card) => card.act === act),
    ]),
  );
  const finales = cards.filter((card) => card.kind === 'finale');
  const endsOnAdded = finales.some((card) => card.added) && randomBelow(world, 2) === 0;
  const deck = [...acts, ...deal(1, (card) => finales.includes(card) && !!card.added === endsOnAdded)];
  const night = deck.map((card) => card.act);
  for (const extra of cards.filter((card) => card.kind === 'extra')) {
    deck.splice(-CARDS_UNDER_EXTRA, 0, extra);
    night.splice(-CARDS_UNDER_EXTRA, 0, night.at(-CARDS_UNDER_EXTRA) ?? extra.act);
  }
  world.events = deck.map((card) => card.id);
  world.night = night;
}
