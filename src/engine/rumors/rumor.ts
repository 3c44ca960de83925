import { cannotAct } from '../actions/actors';
import { cannotUse } from '../actions/powers';
import { placeName } from '../board/map';
import type { Action } from '../core/action';
import { chooseSpace } from '../core/choose';
import { FREE } from '../core/cost';
import type { Card, Cost, Power } from '../core/definitions';
import type { Flow, Game } from '../core/game';
import type { Hooks } from '../core/hooks';
import type { Listener } from '../core/listener';
import { listen, listenFor } from '../core/listener';
import { announce } from '../core/listeners';
import { must, NONE } from '../core/lists';
import { tell } from '../core/report';
import { gain, MAX_STOCK, STOCK_NAMES } from '../core/resources';
import { isAwake } from '../core/roles';
import { nameOf } from '../core/units';
import { markUsed, timesUsed } from '../core/uses';
import type { Place, Refusal, Stock } from '../core/words';
import { refuse } from '../core/words';
import type { Unit } from '../core/world';
import { holderOf, moveRumor, whereIs } from './whereabouts';

export interface Rumor extends Card {
  type: 'attach' | 'place' | 'secure';
  listener: Listener;
  reveal(game: Game, finder: Unit): Flow;
  /** Absent for a rumor that works by itself. */
  play?: {
    anyTime: boolean;
    check(game: Game): Refusal | null;
    cost(game: Game): Cost;
    perform(game: Game): Flow;
  };
}

const isOut = (card: Card) => (game: Game) => whereIs(game, card.id) !== undefined;

/** An item. Its hooks and its power are the holder's. */
export function attachRumor({
  hooks = {},
  power,
  ...card
}: Card & { hooks?: Hooks<Unit>; power?: Power<Unit> }): Rumor {
  const holder = (game: Game) => must(holderOf(game, card.id), 'a holder');
  return {
    ...card,
    type: 'attach',
    listener: listenFor(
      card,
      hooks,
      (game) => {
        const unit = holderOf(game, card.id);
        return unit && isAwake(unit) ? [unit] : NONE;
      },
      isOut(card),
    ),
    *reveal(game, finder) {
      moveRumor(game, card.id, { is: 'held', on: finder.id });
      tell(game, 'rumor.attach', `${card.title} goes to ${nameOf(game, finder)}.`, [finder]);
    },
    play: power && {
      anyTime: false,
      check(game) {
        const unit = holderOf(game, card.id);
        if (!unit) return refuse('rumor.attach', 'No unit holds that item.');
        if (unit.coma) return refuse('rumor.attach', 'An item does nothing while its holder is in a coma.');
        return cannotUse(game, power, unit, card.id) ?? (power.cost?.actions ? cannotAct(game, unit) : null);
      },
      cost: (game) => ({ unit: holder(game), ...power.cost }),
      perform: (game) => power.use(game, holder(game)),
    },
  };
}

/** A location. Its hooks get its space. */
export function placeRumor({
  sites,
  hooks,
  ...card
}: Card & { sites(game: Game, found: Place): Place[]; hooks: Hooks<Place> }): Rumor {
  return {
    ...card,
    type: 'place',
    listener: listenFor(
      card,
      hooks,
      (game) => {
        const where = whereIs(game, card.id);
        return where?.is === 'placed' ? [where.on] : NONE;
      },
      isOut(card),
    ),
    *reveal(game, finder) {
      const question = { rule: card.id, prompt: `Where does the ${card.title} go? ${card.summary}` };
      const site = must(yield* chooseSpace(game, question, sites(game, finder.at)), 'a site');
      moveRumor(game, card.id, { is: 'placed', on: site });
      tell(game, 'rumor.location', `The ${card.title} is at ${placeName(site)}.`, NONE, [site]);
    },
  };
}

/** A rumor for the hand. Its hooks are always in force, since an effect can outlast the rumor. */
export function secureRumor({
  power,
  hooks = {},
  plays = 1,
  ...card
}: Card & { power: Power; hooks?: Hooks; plays?: number }): Rumor {
  return {
    ...card,
    type: 'secure',
    listener: listen(card, hooks),
    *reveal(game) {
      moveRumor(game, card.id, { is: 'hand' });
      tell(game, 'rumor.secure', `${card.title} goes to the hand.`);
    },
    play: {
      anyTime: power.when === 'any-time',
      check: (game) =>
        whereIs(game, card.id)?.is === 'hand'
          ? cannotUse(game, power, null, 'rumor.secure')
          : refuse('rumor.secure', 'That rumor is not in the hand.'),
      cost: () => FREE,
      *perform(game) {
        markUsed(game, 'game', card.id);
        if (timesUsed(game, 'game', card.id) >= plays) moveRumor(game, card.id, { is: 'box' });
        tell(game, card.id, `You play ${card.title}.`);
        yield* power.use(game, null);
        yield* announce(game, 'keepCardPlayed', card.id);
      },
    },
  };
}

/** A rumor that is played at any time for Supplies or Ammo. */
export function windfallRumor(card: Card, stock: Stock, amount: number): Rumor {
  const action: Action = { type: 'use-rumor', rumor: card.id };
  return secureRumor({
    ...card,
    power: {
      when: 'any-time',
      check: (game) =>
        game.world[stock] >= MAX_STOCK && `You already have all the ${STOCK_NAMES[stock]} that you can hold.`,
      *use(game) {
        gain(game, stock, amount, card.id);
      },
    },
    hooks: {
      remedy: (_, { kind }) => kind === 'hunger' && stock === 'supplies' && { action, by: amount },
    },
  });
}
