import {
  canDiscover,
  type DirectPath,
  distanceOf,
  isFighter,
  isZed,
  type Place,
  prowessOf,
  TRACKS,
  type Track,
  trackOf,
  type Unit,
  type World,
} from '../engine/app';

export const unitOf = ({ units }: World, id: string) => units.find((unit) => unit.id === id);
const faceDown = ({ rumors }: World): Place[] =>
  Object.values(rumors?.out ?? {}).flatMap((where) => (where.is === 'hidden' ? where.on : []));

/** Something that a plan does, however its dice fall. */
export type Fact =
  | { is: 'reveals' | 'awaits' | 'order' | 'barricade' | 'opens' | 'collects'; place: Place }
  | { is: 'reinforces'; track: Track }
  | { is: 'nearer' | 'aboard' | 'mends' | 'bed' | 'withdraws' | 'ready' | 'homeward' | 'central'; unit: string }
  | { is: 'stronger'; unit: string; by: number }
  | { is: 'fetches' | 'seeks'; unit: string; place: Place }
  | { is: 'closes'; unit: string; track: Track };

/** How far the nearest Zeds beyond a place are. */
function gapAt({ units }: World, place: Place): number {
  const beyond = units.filter(
    (zed) => isZed(zed) && trackOf(zed.at) === trackOf(place) && distanceOf(zed.at) >= distanceOf(place),
  );
  return Math.min(Infinity, ...beyond.map(({ at }) => distanceOf(at) - distanceOf(place)));
}

const guardsOf = (world: World, track: Track): string[] =>
  world.units
    .filter((unit) => isFighter(unit) && trackOf(unit.at) === track && gapAt(world, unit.at) < Infinity)
    .map(({ id }) => id);

function unitFacts(before: World, after: World, unit: Unit, paying: readonly (Place | undefined)[]): Fact[] {
  const was = unitOf(before, unit.id);
  if (!was || isZed(unit)) return [];
  const { id, at: place, role } = unit;
  const [moved, inward] = [
    was.at !== place,
    trackOf(was.at) &&
      (place === 'center' || trackOf(place) === trackOf(was.at)) &&
      distanceOf(place) < distanceOf(was.at),
  ];
  const holds = moved && (isFighter(unit) || role === 'vehicle') && gapAt(after, place) > 0;
  const facts: (Fact | false | null)[] = [
    holds && canDiscover(unit) && faceDown(after).includes(place) && { is: 'awaits', place },
    holds && after.phase === 'action' && !!after.markers[place]?.includes('chaos') && { is: 'order', place },
    holds && paying.includes(place) && { is: 'collects', place },
    role === 'refugees' && inward && { is: 'nearer', unit: id },
    !!unit.whileHere.aboard && !was.whileHere.aboard && { is: 'aboard', unit: id },
    isFighter(unit) && was.at !== 'cemetery' && unit.hits < was.hits && { is: 'mends', unit: id },
    moved && place === 'hospital' && unit.hits > 0 && was.hits > 0 && { is: 'bed', unit: id },
    role !== 'refugees' && inward && gapAt(before, was.at) <= 2 && { is: 'withdraws', unit: id },
    role === 'vehicle' && moved && place === 'center' && { is: 'ready', unit: id },
    unit.side === 'arrival' && was.side === 'departure' && { is: 'homeward', unit: id },
  ];
  return facts.flatMap((fact) => fact || []);
}

/** What a move prepares, which is said only for want of better. */
function approaches(before: World, after: World, unit: Unit): Fact[] {
  const { id, at: place } = unit;
  const [from = place, track] = [unitOf(before, id)?.at, trackOf(place)];
  if (from === place || !(isFighter(unit) || unit.role === 'vehicle')) return [];
  const isOutward = trackOf(from) !== track || distanceOf(from) < distanceOf(place);
  const rumor = faceDown(after)
    .sort()
    .find((site) => track && trackOf(site) === track && distanceOf(site) > distanceOf(place));
  const hasRefugees = after.units.some(
    ({ at, role, whileHere }) => at === place && role === 'refugees' && !whileHere.aboard,
  );
  const facts: (Fact | false | null | undefined | '')[] = [
    !isFighter(unit) && track && hasRefugees && { is: 'fetches', unit: id, place },
    isOutward && canDiscover(unit) && rumor && { is: 'seeks', unit: id, place: rumor },
    isOutward && isFighter(unit) && track && gapAt(after, place) < Infinity && { is: 'closes', unit: id, track },
    isFighter(unit) && place === 'center' && { is: 'central', unit: id },
  ];
  return facts.flatMap((fact) => fact || []);
}

function strengthened(before: DirectPath, after: DirectPath, unit: Unit): Fact[] {
  const was = unitOf(before.world, unit.id);
  if (!was || !isFighter(was) || !isFighter(unit)) return [];
  const by = prowessOf(after.game, unit).strength[0] - prowessOf(before.game, was).strength[0];
  return by > 0 ? [{ is: 'stronger', unit: unit.id, by }] : [];
}

/** All that has changed for the better between two worlds. `paying` are the places that reward a unit on them. */
export function factsOf(was: DirectPath, now: DirectPath, paying: readonly (Place | undefined)[]): Fact[] {
  const [before, after] = [was.world, now.world];
  const gained = (marker: 'barricade' | 'ferry') =>
    Object.keys(after.markers).filter(
      (place) => after.markers[place]?.includes(marker) && !before.markers[place]?.includes(marker),
    );
  const isReinforced = (track: Track) => {
    const [old, guards] = [guardsOf(before, track), guardsOf(after, track)];
    return guards.length > old.length && old.every((id) => guards.includes(id));
  };
  return [
    ...faceDown(before)
      .filter((place) => !faceDown(after).includes(place))
      .sort()
      .map((place): Fact => ({ is: 'reveals', place })),
    ...gained('ferry').map((place): Fact => ({ is: 'opens', place })),
    ...after.units.flatMap((unit) => strengthened(was, now, unit)),
    ...after.units.flatMap((unit) => unitFacts(before, after, unit, paying)),
    ...gained('barricade').map((place): Fact => ({ is: 'barricade', place })),
    ...TRACKS.filter(isReinforced).map((track): Fact => ({ is: 'reinforces', track })),
    ...after.units.flatMap((unit) => approaches(before, after, unit)),
  ];
}
