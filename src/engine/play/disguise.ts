import type { EventCard } from '../core/definitions';
import type { Game } from '../core/game';
import { askAll } from '../core/listeners';
import { must } from '../core/lists';
import type { Chance } from '../core/random';
import { randomBelow, seedRandom, shuffled } from '../core/random';
import type { Sides } from '../core/words';
import { researchById } from '../research/progress';
import { deckCounts } from '../round/lengths';
import { CARDS_UNDER_EXTRA } from '../round/setup';

type Counting = Pick<Game, 'world' | 'rules'>;

const foreseen = (game: Game, kind: 'event' | 'story'): string | undefined =>
  askAll(game, 'foreseen', null).find((card) => card.kind === kind)?.id;

const piles = new Map<string, EventCard[]>();

/** The Event cards of one kind, and of one Act unless that is 0. */
function pileOf({ world, rules }: Counting, kind: EventCard['kind'], act = 0): EventCard[] {
  const { level } = world.setup;
  const name = `${level}${kind}${act}`;
  const belongs = (card: EventCard) => card.level <= level && card.kind === kind && (act === 0 || card.act === act);
  const pile = piles.get(name) ?? [...rules.events.values()].filter(belongs);
  piles.set(name, pile);
  return pile;
}

const evenly = (pile: EventCard[], chance: number) =>
  pile.map((card): [EventCard, number] => [card, chance / pile.length]);

/** What a player who counts cards expects after `seen`, with `left` cards in the deck. The chances add up to 1. */
function eventOdds(game: Counting, seen: readonly string[], left: number): [EventCard, number][] {
  const { night, setup } = game.world;
  const actAt = (cardsLeft: number) => night.at(-cardsLeft) ?? 1;
  const unseen = (pile: EventCard[]) => pile.filter((card) => !seen.includes(card.id));

  const extraAt = CARDS_UNDER_EXTRA + 1;
  const fixed = left === 1 || left === extraAt ? unseen(pileOf(game, left === 1 ? 'finale' : 'extra')) : [];
  if (fixed.length > 0) return evenly(fixed, 1);

  const act = actAt(left);
  let slots = 0;
  for (let at = left; at > 1; at--) if (at !== extraAt && actAt(at) === act) slots++;
  const [allSpecials, allNormals] = [pileOf(game, 'special', act), pileOf(game, 'normal', act)];
  const [specials, normals] = [unseen(allSpecials), unseen(allNormals)];
  const due = (deckCounts(setup.level, setup.length).special[act - 1] ?? 0) - (allSpecials.length - specials.length);
  const chance = due > 0 && specials.length > 0 ? Math.min(1, due / Math.max(1, slots)) : 0;
  // A scenario's night can be longer than an Act has cards.
  return [...evenly(specials, chance), ...evenly(normals.length > 0 ? normals : allNormals, 1 - chance)];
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

function redealRumors({ world }: Game): void {
  if (!world.rumors) return;
  const out = Object.entries(world.rumors.out);
  const hidden = out.filter(([, where]) => where.is === 'hidden');
  const stack = shuffled(world, [...world.rumors.stack, ...hidden.map(([id]) => id)].sort());
  const faceDown = hidden.map(([, where]) => where).sort((a, b) => (`${a.on}` < `${b.on}` ? -1 : 1));
  const faceUp = out.filter(([, where]) => where.is !== 'hidden');
  world.rumors.out = Object.fromEntries([...faceUp, ...faceDown.map((where) => [stack.pop(), where])]);
  world.rumors.stack = stack;
}

function redealResearch(game: Game): void {
  const { research } = game.world;
  if (!research) return;
  const unseen = [...game.rules.researchCards.values()].filter(({ id }) => !research.revealed.includes(id));
  const deal = (stage: string) => {
    const pile = unseen.filter((card) => card.stage === stage).map(({ id }) => id);
    return shuffled(game.world, pile).slice(
      0,
      research.deck.filter((id) => researchById(game, id).stage === stage).length,
    );
  };
  research.deck = [...deal('early'), ...shuffled(game.world, [...deal('late'), ...deal('breakthrough')])];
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
  redealRumors(game);
  redealResearch(game);
}
