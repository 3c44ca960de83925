import type { Game } from '../../kernel/game';
import { drawFrom } from '../../kernel/random';
import type { EventCard } from '../definitions';
import { ImpossiblePosition } from '../position';

/** One card of a scenario's Event deck: a normal card of that Act, `finale`, `special`, or the card with that id. */
export type DeckSlot = number | string;

declare module '../../kernel/world' {
  interface World {
    /** How a scenario's Event deck was made up, which is no secret. */
    deck?: DeckSlot[];
  }
}

/** The cards that could fill a slot, in a deck of these slots and once those `seen` are out. */
export function cardsFor(
  { rules }: Pick<Game, 'rules'>,
  slot: DeckSlot,
  slots: readonly DeckSlot[],
  seen: readonly string[],
): EventCard[] {
  const named = typeof slot === 'string' && rules.events.get(slot);
  if (named) return [named];
  const fits = ({ kind, act }: EventCard) =>
    typeof slot === 'number' ? kind === 'normal' && act === slot : kind === slot;
  return rules.box.events.filter((card) => fits(card) && !seen.includes(card.id) && !slots.includes(card.id));
}

export function dealDeck(game: Game, slots: readonly DeckSlot[]): void {
  const { world } = game;
  const seen = typeof world.event === 'string' ? [world.event] : [];
  const cards = slots.map((slot) => {
    const card = drawFrom(world, cardsFor(game, slot, slots, seen));
    const wanted = typeof slot === 'number' ? `Act ${slot}` : `"${slot}"`;
    if (!card) throw new ImpossiblePosition(`This game has no Event card left for ${wanted} in the deck.`);
    seen.push(card.id);
    return card;
  });
  if (cards.slice(0, -1).some(({ kind }) => kind === 'finale'))
    throw new ImpossiblePosition('A finale ends the game, so it must be the last card of the deck.');
  world.deck = [...slots];
  world.events = cards.map(({ id }) => id);
  // The Act of a card that is dealt from several would give it away.
  const acts = slots.map((slot) => (typeof slot === 'number' ? slot : game.rules.events.get(slot)?.act));
  world.night = [acts[0], ...acts].map(
    (act, index) => act ?? Math.max(1, ...acts.slice(0, index).map((earlier) => earlier ?? 1)),
  );
}
