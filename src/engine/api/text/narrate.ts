import { count, list } from '../../kernel/english';
import type { Game } from '../../kernel/game';
import type { Happening, Involved } from '../../kernel/happening';
import { placeName, TRACK_NAMES } from '../../rules/board/map';
import type { Combat, CombatResult } from '../../rules/combat/combat-report';
import type { GameEvent, Mention } from '../../rules/happenings';
import { STOCK_NAMES } from '../../rules/resources';
import { isFighter, isFoe, isHero, isSuperZed } from '../../rules/roles';
import { seatName } from '../../rules/round/players';
import { PHASE_NAMES } from '../../rules/round/sequence';
import { kindOf, nameOf, unitById } from '../../rules/units';
import type { Phase, Resource, SpaceMarker } from '../../rules/words';
import type { Unit } from '../../rules/world';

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

/** What the phases are for whose names do not say it. */
export const PLAIN_PHASES: Partial<Record<Phase, string>> = { prfn: 'Refugees', organization: 'Clean-up' };

export const phaseTitle = (phase: Phase): string =>
  PLAIN_PHASES[phase] ? `${PLAIN_PHASES[phase]} (${PHASE_NAMES[phase]})` : PHASE_NAMES[phase];

const MOVE_VERBS = { walk: 'move', advance: 'advance', retreat: 'retreat', ride: 'run', jump: 'turn up' };

const unhurt = (unit: Unit): Unit => ({ ...unit, hits: 0 });

/** "Civilians 2 and Refugees", "Zeds 7 and 4". */
function namesOf(game: Game, units: readonly Unit[]): string {
  const isAnother = (unit: Unit, index: number) => unit.is === units[index - 1]?.is && !kindOf(game, unit).strength;
  return list(
    units.map((unit, index) =>
      nameOf(game, unit).slice(isAnother(unit, index) ? kindOf(game, unit).title.length + 1 : 0),
    ),
  );
}

/** A Hero "moves", and Zeds "move". */
function doing(game: Game, units: readonly Unit[], verb: string): string {
  const plural = units.length > 1 || units.some((unit) => !isHero(unit) && !kindOf(game, unit).singular);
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

function sentenceFor(game: Game, event: Happening & Involved, units: Unit[]): string {
  switch (event.type) {
    case 'round':
      return `Round ${game.world.round}.`;
    case 'phase':
      return `${phaseTitle(game.world.phase)} Phase.`;
    case 'card':
      return `${event.heading}: ${event.title}${event.track ? ` (${TRACK_NAMES[event.track]} track)` : ''}.`;
    case 'roll':
      return event.combat
        ? `${event.purpose}: rolled ${list(event.dice)}.`
        : `${event.purpose}${units.length ? ` for ${namesOf(game, units)}` : ''}: rolled ${list(event.dice)}. ${event.result}.`;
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
    case 'hits':
      return `${doing(game, units, 'take')} ${count(event.hits, 'Hit')}.`;
    case 'heal':
      return `${doing(game, units, 'are')} healed.`;
    case 'killed':
      return `${doing(game, units.map(unhurt), 'are')} ${units.some(isFighter) ? 'down' : units.some(isFoe) ? 'destroyed' : 'killed'}.`;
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

export function mentionsOf(game: Game, units: readonly Unit[], player?: number): Mention[] {
  const names = units.map(
    (unit): Mention => ({
      words: nameOf(game, unhurt(unit)),
      ...(isHero(unit) && { hero: true }),
      ...(isSuperZed(unit) && { superZed: true }),
    }),
  );
  return player === undefined ? names : [...names, { words: seatName(player), player }];
}

/** The line for the log and the screen reader. A title that ends in its own mark takes no full stop. */
export function narrate(game: Game, event: Happening & Involved): Pick<GameEvent, 'text' | 'mentions'> {
  // A unit that takes Hits is named by the Strength that it had before them.
  const asBefore = (unit: Unit) => (event.type === 'hits' ? { ...unit, hits: unit.hits - event.hits } : unit);
  const units = event.units.map((id) => asBefore(unitById(game, id)));
  return {
    text: sentenceFor(game, event, units).replace(/([!?])\.$/, '$1'),
    mentions: mentionsOf(game, units, event.type === 'effect' ? event.player : undefined),
  };
}
