import {
  combatTable,
  count,
  type Decision,
  entryOf,
  list,
  percent,
  placeName,
  previewAction,
  type View,
} from '../../engine/app';
import type { Claim, Countable } from '../claims';
import type { Leg } from '../course';
import type { Danger } from '../forecast';
import type { Advice } from '../mind';
import { offerOf } from './steps';

const AMOUNTS: Record<Countable, (amount: number) => string> = {
  hits: (hits) => `${count(hits, 'Hit')} on the Zeds`,
  kills: (units) => `${count(units, 'Zeds unit')} destroyed`,
  ammo: (ammo) => `${ammo} Ammo`,
  supplies: (supplies) => count(supplies, 'Supply', 'Supplies'),
  cure: (drop) => `${drop} less Infection`,
  actions: (actions) => count(actions, 'more Action'),
  refugees: (units) => `${count(units, 'Refugees unit')} in the Camp`,
  fighters: (units) => `${count(units, 'more unit')} to fight with`,
  cards: (cards) => count(cards, 'Keep card'),
  research: (cards) => count(cards, 'Research card'),
};

const RISKS: Record<Danger, string> = {
  game: 'losing the game on',
  down: 'a unit going down on',
  refugees: 'losing Refugees on',
  chaos: 'Chaos on',
  wreck: 'losing the train on',
};

function sayGain({ of, least, mean, some }: Extract<Claim, { is: 'gain' }>): string {
  if (least === mean) return AMOUNTS[of](least);
  // The chance comes from samples, so it is given only to the nearest tenth.
  return mean < 0.75
    ? `about ${Math.round(some * 10)} chances in 10 of at least ${AMOUNTS[of](1)}`
    : `about ${AMOUNTS[of](Math.round(mean))}`;
}

function sayClaim(claim: Claim, { pieces }: View): string {
  const name = 'unit' in claim ? pieces.find(({ id }) => id === claim.unit)?.name : '';
  const place = 'place' in claim ? placeName(claim.place) : '';
  switch (claim.is) {
    case 'gain':
      return sayGain(claim);
    case 'risk':
      return `the risk of ${RISKS[claim.danger]} the ${claim.track} track falls from ${percent(claim.from)} to ${percent(claim.to)}`;
    case 'reveals':
      return `the rumor at ${place} is turned over`;
    case 'awaits':
      return `whoever waits at ${place} can reveal its rumor for free in a later round`;
    case 'order':
      return `order can be restored at ${place} as the round ends`;
    case 'collects':
      return `${place} rewards a unit that stands there`;
    case 'opens':
      return `the Ferry opens the way across ${place}`;
    case 'barricade':
      return `${place} is fortified`;
    case 'reinforces':
      return `more defenders face the Zeds of the ${claim.track} track`;
    case 'nearer':
      return 'Refugees come nearer to the Camp';
    case 'aboard':
      return 'Refugees are aboard for the next run';
    case 'mends':
      return `it heals ${name}`;
    case 'bed':
      return `${name} can be healed there`;
    case 'withdraws':
      return `it pulls ${name} back from the Zeds`;
    case 'ready':
      return `${name} is ready for another run`;
    case 'homeward':
      return `${name} faces Town Center, where it can start another run`;
    case 'stronger':
      return `${name} will fight with +${claim.by} Strength`;
    case 'fetches':
      return `${name} stands ready for the Refugees at ${place}`;
    case 'seeks':
      return `it brings ${name} nearer to the rumor at ${place}`;
    case 'closes':
      return `it brings ${name} nearer to the Zeds of the ${claim.track} track`;
    case 'central':
      return `from Town Center, ${name} can take any track`;
  }
}

/** What a card or an ability says of itself. */
function printedOn(leg: Leg): string[] {
  const { card } = offerOf(leg) ?? {};
  const words = card ? entryOf(card.kind, card.id)?.summary : previewAction(leg.state, leg.action).printed;
  return words ? [`the card says, “${words.replace(/\.$/, '')}”`] : [];
}

const MOST_SAID = 2;

/** Why a plan for an open phase is good, as the rest of a sentence. */
export function reasonFor(claims: readonly Claim[], view: View, legs: readonly Leg[]): string {
  const gains = claims.filter(({ is }) => is === 'gain').map((claim) => sayClaim(claim, view));
  const others = claims.filter(({ is }) => is !== 'gain').map((claim) => sayClaim(claim, view));
  const parts = [...(gains.length > 0 ? [list(gains)] : []), ...new Set(others)].slice(0, MOST_SAID);
  if (parts.length > 0) return parts.join(', and ');
  return legs.flatMap(printedOn)[0] ?? 'of the plans that the advisor tried, this one leaves the town best placed';
}

/** How a fighter compares with the others who could fight. */
function sayFightOdds({ notes = {}, options }: Decision, answer: string): string | undefined {
  const combats = options.flatMap((option) => notes[option]?.combat ?? []);
  const chosen = notes[answer]?.combat;
  if (chosen?.kind !== 'hand-to-hand' || combats.length < 2) return undefined;
  const own = combatTable(chosen).success;
  const best = Math.max(...combats.filter((combat) => combat !== chosen).map((combat) => combatTable(combat).success));
  if (own === best) return undefined;
  return own > best
    ? `it wins ${percent(own)} of such fights, against ${percent(best)} for the next best`
    : `it wins ${percent(own)} of such fights and another would win ${percent(best)}, but the advisor also weighs the Hits on both sides`;
}

const LEADS = {
  clear: 'in the games that the advisor imagined, it does clearly better than any other answer',
  slight: 'no other answer is clearly better',
};

/** Why an answer that was not weighed is given. */
function sayHabit({ rule, routine, share }: Decision): string {
  if (rule === 'zeds.activate') return 'the advisor does not weigh one order of the tracks against another';
  if (routine?.group === 'keep-cards') return 'no fight or harm follows, so the card can wait';
  if (routine?.group === 'dice') return 'no turned die would help';
  if (share) return 'a Hit there does most to wear the Zeds down';
  return 'the advisor goes by a rule of thumb here, and has not weighed the other answers';
}

/** Why an answer is good. */
export function reasonForAnswer(decision: Decision, answer: string, lead: Advice['lead']): string {
  if (decision.routine?.group === 'rerolls') {
    return answer === 'pass' ? 'a second roll would be worse on average' : 'a second roll is better on average';
  }
  return sayFightOdds(decision, answer) ?? (lead ? LEADS[lead] : sayHabit(decision));
}
