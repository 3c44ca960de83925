import { askFirst, askTotal } from '../../kernel/dispatch';
import type { Game } from '../../kernel/game';
import { type Refusal, refuse } from '../../kernel/refusal';
import { isFighter, isLooters, isSpreader, isZed } from '../roles';
import { hasTrait, nameOf, strongestFirst, unitsAt } from '../units';
import type { Place } from '../words';
import type { Unit } from '../world';
import { isStart, isUnderground } from './geography';
import { placeName, SPACES } from './map';
import { markersAt } from './markers';
import { mountOf } from './riding';

const BEDS = 3;

export function limitOf(game: Game, place: Place): number {
  if (place === 'hospital') return BEDS + askTotal(game, 'extraBeds', null);
  if (place === 'office') return 2;
  if (place === 'laboratory') return 1;
  return SPACES.get(place)?.limit ?? Infinity;
}

const takesZedRoom = (unit: Unit): boolean => isZed(unit) && !isSpreader(unit);

/** Who competes with a unit for the room on a place. */
function rivalsOf(unit: Unit, place: Place): ((other: Unit) => boolean) | null {
  if (place === 'hospital') return () => true;
  if (takesZedRoom(unit)) return takesZedRoom;
  if (!isFighter(unit) && !isLooters(unit)) return null;
  // Fighters and Looters crowd each other only where they do not fight.
  if (isStart(place)) return (other) => isFighter(other) || isLooters(other);
  return isLooters(unit) ? isLooters : isFighter;
}

/** How many more units like this one the place can hold. */
export function roomFor(game: Game, unit: Unit, place: Place): number {
  const isRival = rivalsOf(unit, place);
  if (!isRival) return Infinity;
  let room = limitOf(game, place);
  // A mount and its rider count as one.
  const own = mountOf(game, unit);
  for (const other of unitsAt(game, place))
    if (other !== unit && other !== own && isRival(other) && !mountOf(game, other)) room--;
  return room;
}

/** Why a unit cannot end up on a place. */
export function noRoom(game: Game, unit: Unit, place: Place): Refusal | null {
  if (roomFor(game, unit, place) < 1) return refuse('board.stacking', `There is no room in ${placeName(place)}.`);
  return askFirst(game, 'unwelcome', { unit, place }) ?? null;
}

/** Those of a mob that a place has room for: the strongest, and any Spreader. */
export function zedsThatFit(game: Game, zeds: readonly Unit[], place: Place): Unit[] {
  let taken = 0;
  return strongestFirst(game, zeds).filter((zed) => isSpreader(zed) || taken++ < roomFor(game, zed, place));
}

/** Why a unit cannot so much as enter a place, even in retreat. */
export function closedTo(game: Game, unit: Unit, place: Place): Refusal | null {
  const markers = markersAt(game, place);
  if (markers.includes('no-entry')) {
    return refuse('board.no-entry', `No Entry closes ${placeName(place)} until the round ends.`);
  }
  if (!isZed(unit) && markers.includes('destroyed-bridge')) {
    return refuse('board.bridge', 'The bridge is down. A fighter next to it can start the Ferry for 1 Action.');
  }
  if (isUnderground(place) && hasTrait(game, unit, 'surface-only')) {
    return refuse(unit.is, `The tunnel is closed to ${nameOf(game, unit)}.`);
  }
  return null;
}

/** Why a unit cannot take a step of its own accord. */
export const blocked = (game: Game, unit: Unit, from: Place, to: Place): Refusal | null =>
  closedTo(game, unit, to) ?? askFirst(game, 'barred', { unit, from, to }) ?? null;
