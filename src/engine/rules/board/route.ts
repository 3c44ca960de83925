import { announce, askAll, askFirst, isHeard } from '../../kernel/dispatch';
import { count } from '../../kernel/english';
import type { Flow, Game } from '../../kernel/game';
import { type Refusal, type RuleId, refuse } from '../../kernel/refusal';
import { isRefugees } from '../roles';
import { hasFoes, hasTrait, hasZeds, kindOf, nameOf } from '../units';
import type { Place } from '../words';
import type { Unit } from '../world';
import { isOnBoard, isStart, isUnderground, pathBetween, stepsBetween } from './geography';
import { placeName } from './map';
import { markersAt } from './markers';
import { completeTravel, shift, travel } from './movement';
import { placesWithin } from './nearby';
import { blocked, noRoom } from './stacking';

export interface Route {
  path: readonly Place[];
  refusal: Refusal | null;
}

/** Why a unit cannot go on from a place that it has just entered. */
function mustStop(game: Game, unit: Unit, place: Place): Refusal | null {
  const markers = markersAt(game, place);
  if (markers.includes('ferry')) return refuse('board.bridge', 'The Ferry ends the move.');
  if (hasFoes(game, place) && !askFirst(game, 'passesFoes', { unit, place })) {
    return refuse('action.move', `${hasZeds(game, place) ? 'Zeds' : 'Looters'} at ${placeName(place)} end the move.`);
  }
  if (markers.includes('chaos') && (askFirst(game, 'bravesChaos', unit) ?? 'acts') === 'acts') {
    return refuse('action.move', `Chaos at ${placeName(place)} ends the move.`);
  }
  return null;
}

/** The place is a room for Scientists, and not for this unit. */
export const isShutOut = (game: Game, unit: Unit, place: Place): boolean =>
  (place === 'office' || place === 'laboratory') &&
  !hasTrait(game, unit, 'scientist') &&
  !askFirst(game, 'mayEnter', { unit, place });

/** Why a unit cannot end a move on a place, however it gets there. */
export function cannotEndOn(game: Game, unit: Unit, place: Place): Refusal | null {
  if (isStart(place) && !askFirst(game, 'mayEnter', { unit, place }))
    return refuse('action.move', 'Nobody may move onto a Start space.');
  if (isShutOut(game, unit, place)) {
    return refuse('board.tracks', `Only Scientists enter ${placeName(place)}.`);
  }
  if (isRefugees(unit) && hasZeds(game, place)) {
    return refuse('refugees.move', `Refugees will not walk into the Zeds at ${placeName(place)}.`);
  }
  return askFirst(game, 'offLimits', { unit, place }) ?? noRoom(game, unit, place);
}

function tooFar(game: Game, unit: Unit, surfacePoints: number): Refusal {
  const spaces = count(kindOf(game, unit).move + surfacePoints, 'space');
  return refuse('action.move', `Too far: ${nameOf(game, unit)} can move ${spaces}.`);
}

function checkPath(game: Game, unit: Unit, path: readonly Place[], surfacePoints: number): Refusal | null {
  const { move } = kindOf(game, unit);
  if (path.length > reachOf(game, unit) + surfacePoints) return tooFar(game, unit, surfacePoints);
  let from = unit.at;
  let points = 0;
  let spare = surfacePoints;
  let obstacle: Refusal | null = null;
  for (const to of path) {
    obstacle ??= (from !== unit.at ? mustStop(game, unit, from) : null) ?? blocked(game, unit, from, to);
    const free = askFirst(game, 'freeStep', { unit, from, to });
    if (!free && spare > 0 && !isUnderground(from) && !isUnderground(to)) spare--;
    else if (!free) points++;
    from = to;
  }
  return points > move ? tooFar(game, unit, surfacePoints) : obstacle;
}

const shortcutsOf = (game: Game, unit: Unit): [Place, Place][] => askAll(game, 'shortcuts', unit).flat();

/** The way to a place: the direct one if it is open, else the shortest open one with a shortcut. */
export function routeTo(game: Game, unit: Unit, to: Place, surfacePoints = 0): Route {
  const path = isOnBoard(game, to) ? pathBetween(unit.at, to) : undefined;
  if (!path) return { path: [], refusal: refuse('action.move', 'No move leads there.') };
  if (path.length === 0) return { path, refusal: refuse('action.move', 'Pick another space to move to.') };
  const atEnd = cannotEndOn(game, unit, to);
  const onTheWay = checkPath(game, unit, path, surfacePoints);
  if (atEnd || !onTheWay) return { path, refusal: isStart(to) ? (atEnd ?? onTheWay) : (onTheWay ?? atEnd) };
  const detour = detourTo(game, unit, to, surfacePoints);
  return detour ? { path: detour, refusal: null } : { path, refusal: onTheWay };
}

function detourTo(game: Game, unit: Unit, to: Place, surfacePoints: number): Place[] | undefined {
  const shortcuts = shortcutsOf(game, unit);
  if (shortcuts.length === 0) return undefined;
  const reach = reachOf(game, unit) + surfacePoints;
  return shortcuts
    .filter(([off, on]) => stepsBetween(unit.at, off) + 1 + stepsBetween(on, to) <= reach)
    .map(([off, on]) => [...(pathBetween(unit.at, off) ?? []), on, ...(pathBetween(on, to) ?? [])])
    .filter((steps) => !steps.includes(unit.at))
    .sort((a, b) => a.length - b.length)
    .find((steps) => !checkPath(game, unit, steps, surfacePoints));
}

/** The most spaces that one move could enter: a step may be free. */
export const reachOf = (game: Game, unit: Unit): number => kindOf(game, unit).move + Number(isHeard(game, 'freeStep'));

/** At least every place where a move of so many steps could end. */
export function placesInReach(game: Game, unit: Unit, steps: number): readonly Place[] {
  const direct = placesWithin(game, unit.at, steps);
  const shortcuts = shortcutsOf(game, unit);
  if (shortcuts.length === 0) return direct;
  const beyond = shortcuts.flatMap(([off, on]) => [
    on,
    ...placesWithin(game, on, steps - 1 - stepsBetween(unit.at, off)),
  ]);
  return placesWithin(game, unit.at, Infinity).filter((place) => direct.includes(place) || beyond.includes(place));
}

export function* walk(game: Game, unit: Unit, path: readonly Place[], rule: RuleId): Flow {
  // A step can be stopped halfway, so the walk is reported in the stretches between such steps.
  let stretch: Place[] = [];
  let from = unit.at;
  for (const to of path) {
    if (askFirst(game, 'hazardous', { unit, from, to })) {
      const trail = [unit.at, ...stretch];
      shift(game, [unit], stretch, 'walk', rule);
      stretch = [];
      const step = { unit, from, to, stopped: false };
      yield* announce(game, 'stepping', step);
      if (step.stopped && unit.at === from && trail.length > 1) yield* completeTravel(game, [unit], trail, false);
      if (step.stopped) return;
    }
    stretch.push(to);
    from = to;
  }
  yield* travel(game, [unit], stretch, 'walk', rule);
}
