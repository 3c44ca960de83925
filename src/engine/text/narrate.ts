import { placeName } from '../board/map';
import { sayResult } from '../combat/fight';
import { FIGHT_COLUMNS } from '../combat/tables';
import type { Combat } from '../core/combat-report';
import type { Game } from '../core/game';
import type { Happening, Involved } from '../core/happenings';
import { count } from '../core/plural';
import { STOCK_NAMES } from '../core/resources';
import { isFighter, isHero, isRefugees } from '../core/roles';
import { kindOf, nameOf, unitById } from '../core/units';
import type { Resource, SpaceMarker } from '../core/words';
import type { Unit } from '../core/world';
import { PHASE_NAMES } from '../round/sequence';

const MARKER_NAMES: Record<SpaceMarker, string> = {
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

const list = (names: readonly string[]): string => names.join(' and ');

/** "Sheriff Hunt moves", "Zeds 5 move". */
function doing(game: Game, units: readonly Unit[], verb: string): string {
  const plural =
    units.length > 1 || units.some((unit) => !isHero(unit) && /(s|Police|Vermin)$/.test(kindOf(game, unit).title));
  const singular = verb.replace(/^\w+/, (word) => (word === 'are' ? 'is' : word === 'go' ? 'goes' : `${word}s`));
  return `${list(units.map((unit) => nameOf(game, unit)))} ${plural ? verb : singular}`;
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
  const names = (units: Unit[]) => list(units.map((unit) => nameOf(game, unit)));
  const at = placeName(combat.space);
  if (combat.kind === 'gunfire') {
    return `${friends.length ? doing(game, friends, 'fire') : `Strength ${combat.strength} Gunfire`} at ${names(foes)}, ${at}.`;
  }
  if (foes.length === 0) return `${doing(game, friends, 'are')} ambushed at ${at}.`;
  const [attackers, defenders] = combat.attacking ? [friends, foes] : [foes, friends];
  return `${doing(game, attackers, 'attack')} ${names(defenders)} at ${at}: column ${FIGHT_COLUMNS[combat.column]}.`;
}

function sayResource({ resource, change, total: now, wasted }: Extract<Happening, { type: 'resource' }>): string {
  const name = RESOURCE_NAMES[resource];
  if (change === 0) return `${name} at the limit: still ${now}.`;
  return `${name} ${change > 0 ? '+' : '−'}${Math.abs(change)}, now ${now}${wasted ? ', the limit' : ''}.`;
}

/** The line for the log and the screen reader. */
export function narrate(game: Game, event: Happening & Involved): string {
  const units = event.units.map((id) => unitById(game, id));
  switch (event.type) {
    case 'round':
      return `Round ${event.round}.`;
    case 'phase':
      return `${PHASE_NAMES[event.phase]} Phase.`;
    case 'card':
      return `${DECK_NAMES[event.deck]}: ${event.title}${event.track ? ` (${event.track} track)` : ''}.`;
    case 'roll':
      return `${event.purpose}: rolled ${event.dice.join(', ')}. ${event.result}.`;
    case 'dice-changed':
      return `The dice now show ${event.dice.join(', ')}. ${event.result}.`;
    case 'activate':
      return `The ${event.track} track activates.`;
    case 'move':
      return sayMove(game, units, event);
    case 'enter':
      return `${doing(game, units, 'arrive')} at ${placeName(event.at)}.`;
    case 'combat':
      return sayCombat(game, event.combat);
    case 'combat-result':
      if (event.combat.kind === 'gunfire')
        return event.result.dealt ? `The shot deals ${count(event.result.dealt, 'Hit')}.` : 'The shot misses.';
      return event.combat.foes.length
        ? `${sayResult(event.result)}.`
        : `The ambush deals ${count(event.result.taken, 'Hit')}.`;
    case 'hits':
      return `${doing(game, units, 'take')} ${count(event.hits, 'Hit')}.`;
    case 'heal':
      return `${doing(game, units, 'recover')} a little.`;
    case 'killed':
      return `${doing(game, units, 'are')} ${units.some(isFighter) || units.some(isRefugees) ? 'down' : 'destroyed'}.`;
    case 'sent':
      return event.to === 'gone'
        ? `${doing(game, units, 'leave')} the board.`
        : `${doing(game, units, 'go')} to ${placeName(event.to)}.`;
    case 'resource':
      return sayResource(event);
    case 'marker':
      return `${MARKER_NAMES[event.marker]} ${event.added ? 'at' : 'removed from'} ${placeName(event.spaces[0] ?? '')}.`;
    case 'effect':
      return event.says;
    case 'end':
      return event.cause;
  }
}
