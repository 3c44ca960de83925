import { askAll } from '../kernel/dispatch';
import type { Game, RuleSet } from '../kernel/game';
import { groupBy, must } from '../kernel/lists';
import { type Chance, randomBelow, seedRandom, shuffled } from '../kernel/random';
import type { EventCard } from '../rules/definitions';
import { cardsFor } from '../rules/round/dealt-deck';
import { CARDS_UNDER_EXTRA } from '../rules/round/event-deck';
import type { Sides } from '../rules/words';

type Counting = Pick<Game, 'world' | 'rules'>;

const foreseen = (game: Game, kind: 'event' | 'story'): string | undefined =>
  askAll(game, 'foreseen', null).find((card) => card.kind === kind)?.id;

const sorted = new WeakMap<RuleSet, ReadonlyMap<string, readonly EventCard[]>>();

/** The Event cards of one kind, and of one Act unless that is 0. Those that are added to a deck lie apart. */
function pileOf({ rules }: Counting, kind: EventCard['kind'], act = 0, added = false): EventCard[] {
  const kinds = sorted.get(rules) ?? groupBy(rules.box.events, (card) => card.kind);
  sorted.set(rules, kinds);
  return kinds.get(kind)?.filter((card) => (act === 0 || card.act === act) && !!card.added === added) ?? [];
}

const evenly = (pile: EventCard[], chance: number) =>
  pile.map((card): [EventCard, number] => [card, chance / pile.length]);

/** What a player who counts cards expects after `seen`, with `left` cards in the deck. The chances add up to 1. */
function eventOdds(game: Counting, seen: readonly string[], left: number): [EventCard, number][] {
  const { night, deck } = game.world;
  const planned = deck && cardsFor(game, must(deck.at(-left), 'a slot'), deck, seen);
  if (planned?.length) return evenly(planned, 1);
  const actAt = (cardsLeft: number) => night.at(-cardsLeft) ?? 1;
  const unseen = (pile: EventCard[]) => pile.filter((card) => !seen.includes(card.id));

  const extras = pileOf(game, 'extra');
  const extraAt = extras.length > 0 ? CARDS_UNDER_EXTRA + 1 : 0;
  const fixed =
    left === 1 ? [pileOf(game, 'finale'), pileOf(game, 'finale', 0, true)] : left === extraAt ? [extras] : [];
  const piles = fixed.map(unseen).filter((pile) => pile.length > 0);
  if (piles.length > 0) return piles.flatMap((pile) => evenly(pile, 1 / piles.length));
  const act = actAt(left);
  const slotsFrom = (first: number) => {
    let slots = 0;
    for (let at = first; at > 1; at--) if (at !== extraAt && actAt(at) === act) slots++;
    return slots;
  };
  const { special, normal } = game.rules.box.deck;
  /** For a pile of which so many cards were dealt. */
  const chanceOf = (pile: EventCard[], dealt = 0) => {
    const due = dealt - (pile.length - unseen(pile).length);
    return due > 0 && unseen(pile).length > 0 ? Math.min(1, due / Math.max(1, slotsFrom(left))) : 0;
  };
  const [specials, normals, added] = [
    pileOf(game, 'special', act),
    pileOf(game, 'normal', act),
    pileOf(game, 'normal', act, true),
  ];
  const ofSpecial = chanceOf(specials, special[act - 1]);
  const beyondTable = slotsFrom(night.length) - (special[act - 1] ?? 0) - (normal[act - 1] ?? 0);
  const ofAdded = Math.min(1 - ofSpecial, chanceOf(added, beyondTable));
  // A scenario's night can be longer than an Act has cards.
  const usual = unseen(normals).length > 0 ? unseen(normals) : normals;
  return [
    ...evenly(unseen(specials), ofSpecial),
    ...evenly(unseen(added), ofAdded),
    ...evenly(usual, 1 - ofSpecial - ofAdded),
  ];
}

const eventsSeen = ({ world }: Counting): string[] =>
  typeof world.event === 'string' ? [...world.eventDiscard, world.event] : [...world.eventDiscard];

/** The chance of each card being the next Event card, from what the players know. */
export function nextEventOdds(game: Game): [EventCard, number][] {
  const known = game.rules.events.get(foreseen(game, 'event') ?? '');
  if (known) return [[known, 1]];
  return game.world.events.length > 0 ? eventOdds(game, eventsSeen(game), game.world.events.length) : [];
}

const GRAINS = 1 << 20;

function drawByOdds(chance: Chance, odds: readonly [EventCard, number][]): string {
  let grain = randomBelow(chance, GRAINS) / GRAINS;
  for (const [card, share] of odds) {
    grain -= share;
    if (grain < 0) return card.id;
  }
  return must(odds.at(-1), 'an Event card')[0].id;
}

/** Only the top cards are dealt; the last of them stands for all below. */
function redealEvents(game: Game, depth: number): void {
  const { world } = game;
  const seen = eventsSeen(game);
  const known = foreseen(game, 'event');
  world.events = world.events.map((_, index, { length }) => {
    if (index < depth) seen.push((index === 0 && known) || drawByOdds(world, eventOdds(game, seen, length - index)));
    return must(seen.at(-1), 'an Event card');
  });
}

function redealStories(game: Game): void {
  const { world } = game;
  const top = world.stories.splice(0, foreseen(game, 'story') ? 1 : 0);
  const name = (card: (typeof top)[number]) => (typeof card === 'string' ? card : card.track);
  world.stories.sort((a, b) => (name(a) < name(b) ? -1 : 1));
  world.stories = [...top, ...shuffled(world, world.stories)];
}

const byStrength = (a: Sides, b: Sides): number => a[0] - b[0] || a[1] - b[1];

/**
 * Deals all that the players cannot see afresh, from `seed` and what they can see. Two games that look alike come out
 * alike. The Event deck holds for `rounds` more rounds.
 */
export function disguise(game: Game, seed: number, rounds: number): void {
  const { world } = game;
  world.rng = seedRandom(seed);
  world.setup = { ...world.setup, seed };
  world.dice = [];
  world.zedBag.sort(byStrength);
  world.spareCivilians.sort(byStrength);
  world.superZedBag.sort();
  redealEvents(game, rounds);
  redealStories(game);
  // A question during setup can come before a pack has dealt its cards.
  for (const { state } of game.rules.packs) if (state && world[state.key]) state.disguise?.(game);
}
