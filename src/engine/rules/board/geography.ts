import { ask } from '../../kernel/dispatch';
import type { Game } from '../../kernel/game';
import { must } from '../../kernel/lists';
import { isZed } from '../roles';
import { unitsAt } from '../units';
import { type Place, TRACKS, type Track } from '../words';
import type { Unit } from '../world';
import { SPACES } from './map';

const TRACK_SPACES = new Map(
  TRACKS.map((track) => [track, [...SPACES.values()].filter((space) => space.track === track).map(({ id }) => id)]),
);

/** Nearest Town Center first, so the Start space is last. */
export const spacesOn = (track: Track): readonly Place[] => TRACK_SPACES.get(track) ?? [];
export const startOf = (track: Track): Place => must(spacesOn(track).at(-1), 'a Start space');
export const startSpaces = (game: Game): Place[] => game.rules.tracks.map(startOf);
export const trackSpaces = (game: Game): readonly Place[] => game.rules.trackSpaces;
export const mapSpaces = (game: Game): Place[] => ['center', ...trackSpaces(game)];

export const trackOf = (place: Place): Track | null => SPACES.get(place)?.track ?? null;
export const numberOf = (place: Place): number | null => SPACES.get(place)?.number ?? null;
export const inward = (place: Place): Place | null => SPACES.get(place)?.inward ?? null;
export const outward = (place: Place): Place | null => SPACES.get(place)?.outward ?? null;
/** The Hospital and the Laboratory are 1 move from Town Center. */
export const distanceOf = (place: Place): number => SPACES.get(place)?.distance ?? 1;

export const isStart = (place: Place): boolean => SPACES.get(place)?.kind === 'start';
export const isTown = (place: Place): boolean => SPACES.get(place)?.kind === 'town';
export const isVillage = (place: Place): boolean => SPACES.get(place)?.kind === 'village';
export const isUnderground = (place: Place): boolean => trackOf(place) === 'tunnel';
/** On a track, and past its Start space. */
export const isNumbered = (place: Place): boolean => numberOf(place) !== null;

export function isNamed(game: Game, place: Place): boolean {
  const kind = SPACES.get(place)?.kind;
  return kind === 'plain' ? ask(game, 'named', place).length > 0 : kind !== undefined && kind !== 'start';
}

export function adjacent(game: Game, place: Place): Place[] {
  if (place === 'center') return game.rules.tracks.map((track) => must(spacesOn(track)[0], 'a Town space'));
  return [inward(place), outward(place)].filter((next) => next !== null);
}

export const onOrAdjacent = (game: Game, place: Place): Place[] => [place, ...adjacent(game, place)];

export const unitsOn = (game: Game, places: readonly Place[]): Unit[] =>
  places.flatMap((place) => unitsAt(game, place));

/** Nearest Town Center first. */
export function zedsOn(game: Game, track: Track): Unit[] {
  const zeds: Unit[] = [];
  for (const space of spacesOn(track)) for (const unit of unitsAt(game, space)) if (isZed(unit)) zeds.push(unit);
  return zeds;
}

/** The Zeds next to a unit, but for those on a Start space, which are out of reach. */
export const zedsBeside = (game: Game, unit: Unit): Unit[] =>
  unitsOn(game, adjacent(game, unit.at).filter(isNumbered)).filter(isZed);

export const nearestFirst = (units: readonly Unit[]): Unit[] =>
  units.toSorted((a, b) => distanceOf(a.at) - distanceOf(b.at));

function findPath(from: Place, to: Place): Place[] {
  if (from === to) return [];
  const goesIn = from !== 'center' && distanceOf(from) >= distanceOf(to);
  if (!goesIn) return [...findPath(from, inward(to) ?? 'center'), to];
  const next = inward(from) ?? 'center';
  return [next, ...findPath(next, to)];
}

export const ROOMS: readonly Place[] = ['hospital', 'office', 'laboratory'];
const WALKABLE = [...SPACES.keys(), ...ROOMS];
const PATHS = new Map(WALKABLE.map((from) => [from, new Map(WALKABLE.map((to) => [to, findPath(from, to)]))]));

/** The places entered on the only way between two, since tracks meet in Town Center alone. */
export const pathBetween = (from: Place, to: Place): readonly Place[] | undefined => PATHS.get(from)?.get(to);
export const stepsBetween = (from: Place, to: Place): number => pathBetween(from, to)?.length ?? 0;

export const roomsOf = (game: Game): readonly Place[] => game.rules.rooms;

/** Whether this game's board has such a place to move to. */
export function isOnBoard(game: Game, place: Place): boolean {
  const space = SPACES.get(place);
  return space ? !space.track || game.rules.tracks.includes(space.track) : roomsOf(game).includes(place);
}
