import { placeName, TRACK_NAMES } from '../board/map';
import type { Combat, CombatResult } from '../core/combat-report';
import type { Game } from '../core/game';
import type { Happening, Involved } from '../core/happenings';
import { count } from '../core/plural';
import { STOCK_NAMES } from '../core/resources';
import { isFighter, isFoe, isHero } from '../core/roles';
import { kindOf, nameOf, unitById } from '../core/units';
import type { Resource, SpaceMarker } from '../core/words';
import type { Unit } from '../core/world';
import { PHASE_NAMES } from '../round/sequence';

export const MARKER_NAMES: Record<SpaceMarker, string> = {
  chaos: 'Chaos',
  barricade: 'Barricade',
  stronghold: 'Stronghold',
  'no-entry': 'No Entry',
  'destroyed-bridge': 'Destroyed Bridge',
  ferry: 'Ferry',
  minefield: 'Minefield',
  'minefield-spent': 'Half-spent Minefield',
};

export const RESOURCE_NAMES: Record<Resource, string> = {
  ...STOCK_NAMES,
  infection: 'Infection',
  actions: 'Actions',
  refugeeMoves: 'Refugee Movements',
};

const DECK_NAMES = { event: 'Event', story: 'Story card', research: 'Research', rumor: 'Rumor revealed' };
const MOVE_VERBS = { walk: 'move', advance: 'advance', retreat: 'retreat', ride: 'run', jump: 'turn up' };

/** "A", "A and B", "A, B and C". */
export const list = (items: readonly (string | number)[]): string =>
  items.length > 2 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join(' and ');

/** The rolls whose result is told by the event that follows them. */
const COMBAT_ROLLS = ['Hand-to-hand', 'Gunfire', 'Ambush'];

/** "Pickles and Civilians 2", "Zeds 7 and 4". */
function namesOf(game: Game, units: readonly Unit[]): string {
  const names = units.map((unit) => nameOf(game, unit));
  return list(
    names.map((name, index) => (units[index]?.is === units[index - 1]?.is ? name.replace(/^.* (?=\d+$)/, '') : name)),
  );
}

/** "Sheriff Hunt moves", "Zeds 5 move". */
function doing(game: Game, units: readonly Unit[], verb: string): string {
  const plural =
    units.length > 1 || units.some((unit) => !isHero(unit) && /(s|Police|Vermin)$/.test(kindOf(game, unit).title));
  const singular = verb.replace(/^\w+/, (word) => (word === 'are' ? 'is' : word === 'go' ? 'goes' : `${word}s`));
  return `${namesOf(game, units)} ${plural ? verb : singular}`;
}

function sayMove(game: Game, units: readonly Unit[], { how, path }: Extract<Happening, { type: 'move' }>): string {
  const where = `${how === 'jump' ? 'at' : 'to'} ${placeName(path.at(-1) ?? '')}`;
  if (how !== 'ride') return `${doing(game, units, MOVE_VERBS[how])} ${where}.`;
  const riders = units.slice(1).map((unit) => nameOf(game, unit));
  return `${doing(game, units.slice(0, 1), 'run')} ${where}${riders.length ? ` with ${list(riders)}` : ''}.`;
}

function sayCombat(game: Game, combat: Combat): string {
  const foes = combat.foes.map((id) => unitById(game, id));
  const friends = combat.fighter ? [unitById(game, combat.fighter)] : [];
  const names = (units: Unit[]) => namesOf(game, units);
  const at = placeName(combat.space);
  if (combat.kind === 'gunfire') {
    return `${friends.length ? doing(game, friends, 'fire') : `Strength ${combat.strength} Gunfire`} on ${names(foes)} at ${at}.`;
  }
  if (foes.length === 0) return `${doing(game, friends, 'are')} ambushed at ${at}.`;
  const [attackers, defenders] = combat.attacking ? [friends, foes] : [foes, friends];
  return `${doing(game, attackers, 'attack')} ${names(defenders)} at ${at}.`;
}

function sayOutcome(game: Game, { kind, fighter, foes }: Combat, { dealt, taken, foesLose }: CombatResult): string {
  if (kind === 'gunfire') return dealt ? `The shot deals ${count(dealt, 'Hit')}.` : 'The shot misses.';
  if (!fighter || foes.length === 0) return `The ambush deals ${count(taken, 'Hit')}.`;
  return `${doing(game, [unitById(game, fighter)], foesLose ? 'win' : 'lose')}: ${count(dealt, 'Hit')} dealt, ${taken} taken.`;
}

function sayMarker({ marker, added }: Extract<Happening, { type: 'marker' }>): string {
  if (marker === 'chaos') return added ? 'falls into Chaos' : 'is cleared of a Chaos marker';
  return `${added ? 'gets a' : 'loses its'} ${MARKER_NAMES[marker]} marker`;
}

function sayResource({ resource, change, total: now, wasted }: Extract<Happening, { type: 'resource' }>): string {
  const name = RESOURCE_NAMES[resource];
  if (change === 0) return `${name} at the limit: still ${now}.`;
  return `${name} ${change > 0 ? '+' : '−'}${Math.abs(change)}, now ${now}${wasted ? ', the limit' : ''}.`;
}

function sentenceFor(game: Game, event: Happening & Involved): string {
  const units = event.units.map((id) => unitById(game, id));
  switch (event.type) {
    case 'round':
      return `Round ${event.round}.`;
    case 'phase':
      return `${PHASE_NAMES[event.phase]} Phase.`;
    case 'card':
      return `${DECK_NAMES[event.deck]}: ${event.title}${event.track ? ` (${TRACK_NAMES[event.track]} track)` : ''}.`;
    case 'roll':
      return `${event.purpose}: rolled ${list(event.dice)}.${COMBAT_ROLLS.includes(event.purpose) ? '' : ` ${event.result}.`}`;
    case 'dice-changed':
      return `${event.dice.length > 1 ? 'The dice now show' : 'The die now shows'} ${list(event.dice)}. ${event.result}.`;
    case 'activate':
      return `The ${TRACK_NAMES[event.track]} track activates.`;
    case 'move':
      return sayMove(game, units, event);
    case 'enter':
      return `${doing(game, units, units.some(isFoe) ? 'appear' : 'arrive')} at ${placeName(event.at)}.`;
    case 'combat':
      return sayCombat(game, event.combat);
    case 'combat-result':
      return sayOutcome(game, event.combat, event.result);
    case 'hits': {
      // Named by the Strength that it had before them.
      const before = units.map((unit) => ({ ...unit, hits: unit.hits - event.hits }));
      return `${doing(game, before, 'take')} ${count(event.hits, 'Hit')}.`;
    }
    case 'heal':
      return `${doing(game, units, 'are')} healed.`;
    case 'killed':
      return `${doing(game, units, 'are')} ${units.some(isFighter) ? 'down' : units.some(isFoe) ? 'destroyed' : 'killed'}.`;
    case 'sent':
      return event.to === 'gone'
        ? `${doing(game, units, 'leave')} the board.`
        : `${doing(game, units, 'go')} to ${placeName(event.to)}.`;
    case 'resource': {
      // A unit's passive ability has no line of its own, so it is named here.
      const cause = game.rules.units.get(event.rule)?.title;
      return cause ? `${cause}: ${sayResource(event)}` : sayResource(event);
    }
    case 'marker':
      return `${placeName(event.spaces[0] ?? '')} ${sayMarker(event)}.`;
    case 'effect':
      return event.says;
    case 'end':
      return event.cause;
  }
}

/** The line for the log and the screen reader. A title that ends in its own mark takes no full stop. */
export const narrate = (game: Game, event: Happening & Involved): string =>
  sentenceFor(game, event).replace(/([!?])\.$/, '$1');
