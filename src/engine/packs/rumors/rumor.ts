import type { Action } from '../../kernel/action';
import { announce } from '../../kernel/dispatch';
import type { Flow, Game, Listener } from '../../kernel/game';
import { type Hooks, listen, listenFor } from '../../kernel/listener';
import { must } from '../../kernel/lists';
import { type Refusal, refuse } from '../../kernel/refusal';
import { tell } from '../../kernel/report';
import { cannotAct } from '../../rules/actions/actors';
import { cannotUse } from '../../rules/actions/powers';
import { placeName } from '../../rules/board/map';
import { FREE } from '../../rules/cost';
import type { Cost, Power } from '../../rules/definitions';
import type { Card } from '../../rules/entry';
import { chooseSpace } from '../../rules/questions';
import { gain, MAX_STOCK, STOCK_NAMES } from '../../rules/resources';
import { isAwake } from '../../rules/roles';
import { reportPlay } from '../../rules/round/story';
import { nameOf } from '../../rules/units';
import type { Place, Stock } from '../../rules/words';
import type { Unit } from '../../rules/world';
import { holderOf, moveRumor, whereIs } from './whereabouts';

declare module '../../rules/world' {
  interface GameNotes {
    /** How often each Secure rumor has been played. */
    rumorPlays?: Record<string, number>;
  }
}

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
    listener: listenFor(card, hooks, (game) => {
      const unit = holderOf(game, card.id);
      return unit && isAwake(unit) ? [unit] : [];
    }),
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
    listener: listenFor(card, hooks, (game) => {
      const where = whereIs(game, card.id);
      return where?.is === 'placed' ? [where.on] : [];
    }),
    *reveal(game, finder) {
      const question = { rule: card.id, prompt: `Where does the ${card.title} go? ${card.summary}` };
      const site = must(yield* chooseSpace(game, question, sites(game, finder.at)), 'a site');
      moveRumor(game, card.id, { is: 'placed', on: site });
      tell(game, 'rumor.location', `The ${card.title} is at ${placeName(site)}.`, [], [site]);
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
        const { thisGame } = game.world;
        const played = (thisGame.rumorPlays?.[card.id] ?? 0) + 1;
        thisGame.rumorPlays = { ...thisGame.rumorPlays, [card.id]: played };
        if (played >= plays) moveRumor(game, card.id, { is: 'box' });
        reportPlay(game, card);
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
