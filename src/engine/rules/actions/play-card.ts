import type { ActionOf } from '../../kernel/action';
import { askAll } from '../../kernel/dispatch';
import type { Game } from '../../kernel/game';
import { must, unique } from '../../kernel/lists';
import { refuse } from '../../kernel/refusal';
import { FREE } from '../cost';
import type { Power } from '../definitions';
import type { CardRef } from '../entry';
import { currentCard } from '../round/current-event';
import { playKeepCard, storyById } from '../round/story';
import type { ActionRule } from './action-rule';
import { cannotUse } from './powers';

/** A card on the table that the players can set off. */
export interface CardPower {
  card: CardRef;
  title: string;
  /** Absent for a Keep card that the game offers at its own moment. */
  power: Power | undefined;
  inHand?: boolean;
}

function cardPowers(game: Game): CardPower[] {
  const { hand, lasting } = game.world;
  const event = currentCard(game);
  const powers = hand.map((id): CardPower => {
    const { title, power } = storyById(game, id);
    return { card: { kind: 'story', id }, title, power, inHand: true };
  });
  for (const { kind, id } of lasting) {
    const story = game.rules.stories.get(id);
    if (story?.lastingPower) powers.unshift({ card: { kind, id }, title: story.title, power: story.lastingPower });
  }
  if (event?.power) powers.push({ card: { kind: 'event', id: event.id }, title: event.title, power: event.power });
  powers.push(...askAll(game, 'cardPower', null));
  return powers;
}

const find = (game: Game, action: ActionOf<'play-card'>) =>
  cardPowers(game).find(({ card }) => card.id === action.card);

export const playCard: ActionRule<'play-card'> = {
  rule: 'story.draw',
  fields: { card: 'id' },
  candidates: (game) =>
    unique(cardPowers(game).map(({ card }) => card.id)).map((card) => ({ type: 'play-card', card })),
  check(game, action) {
    const found = find(game, action);
    if (!found) return refuse('story.draw', 'That card is not in the hand.');
    if (found.power) return cannotUse(game, found.power, null, action.card);
    return refuse(
      action.card,
      `The game offers this card when its moment comes. ${storyById(game, action.card).timing}`,
    );
  },
  cost: (game, action) => find(game, action)?.power?.cost ?? FREE,
  perform(game, action) {
    const found = must(find(game, action), action.card);
    const effect = () => must(found.power, action.card).use(game, null);
    return found.inHand ? playKeepCard(game, action.card, effect) : effect();
  },
  offer(game, action) {
    const { card, title, inHand } = must(find(game, action), action.card);
    return { label: `${inHand ? 'Play' : 'Use'} ${title}`, icon: 'card-play', card };
  },
  anyTime: (game, action) => find(game, action)?.power?.when === 'any-time',
  idle: () => true,
};
