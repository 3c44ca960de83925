import type { Game } from '../../kernel/game';
import { type Refusal, refuse } from '../../kernel/refusal';
import { distanceOf, isNumbered, isStart, pathBetween, spacesOn, trackOf } from '../../rules/board/geography';
import { placeName } from '../../rules/board/map';
import { hasMarker } from '../../rules/board/markers';
import { blocked } from '../../rules/board/stacking';
import { hasFoes, hasZeds, nameOf } from '../../rules/units';
import type { Place } from '../../rules/words';
import type { Unit } from '../../rules/world';
import { lineOf, sayLine } from './train';

/** The spaces ahead of a train, the way that its side shows. */
export function spacesAhead(train: Unit): readonly Place[] {
  if (train.side === 'arrival') return pathBetween(train.at, 'center') ?? [];
  const tracks = lineOf(train).filter((track) => train.at === 'center' || track === trackOf(train.at));
  return tracks.flatMap((track) => spacesOn(track).slice(distanceOf(train.at), -1));
}

export const isOnLine = (train: Pick<Unit, 'is'>, place: Place): boolean =>
  place === 'center' || (isNumbered(place) && lineOf(train).some((track) => track === trackOf(place)));

function wrongWay(game: Game, train: Unit, to: Place): Refusal | null {
  if (isStart(to)) return refuse('train.line', 'The line ends before the Start space.');
  if (!isOnLine(train, to))
    return refuse('train.line', `${nameOf(game, train)} runs only on the ${sayLine(train)} tracks.`);
  if (to === train.at) return refuse('train.cost', 'A move covers at least one space.');
  const changesTrack = train.at !== 'center' && to !== 'center' && trackOf(to) !== trackOf(train.at);
  const goesIn = changesTrack || distanceOf(to) < distanceOf(train.at);
  if (goesIn !== (train.side === 'arrival')) {
    const [side, way] = goesIn ? ['Departure', 'away from'] : ['Arrival', 'toward'];
    return refuse('train.direction', `On its ${side} side it runs only ${way} Town Center. Turn it first.`);
  }
  return changesTrack
    ? refuse('train.center', 'A train stops in Town Center. Changing track takes another move.')
    : null;
}

function obstacle(game: Game, train: Unit, from: Place, to: Place): Refusal | null {
  if (from !== train.at && hasFoes(game, from)) {
    return refuse(
      'train.zeds-stop',
      `${hasZeds(game, from) ? 'Zeds' : 'Looters'} at ${placeName(from)} block the line.`,
    );
  }
  if (hasMarker(game, to, 'no-entry')) return refuse('train.no-entry', `No Entry at ${placeName(to)} closes the line.`);
  if (hasMarker(game, to, 'destroyed-bridge')) {
    return refuse('train.bridge', 'The bridge is down. Trains cross again once a fighter starts the Ferry.');
  }
  return blocked(game, train, from, to);
}

/** Why a train cannot run to a place, whoever is aboard. */
export function cannotRun(game: Game, train: Unit, to: Place): Refusal | null {
  let refusal = wrongWay(game, train, to);
  let from = train.at;
  for (const next of refusal ? [] : (pathBetween(from, to) ?? [])) {
    refusal ??= obstacle(game, train, from, next);
    from = next;
  }
  return refusal;
}
