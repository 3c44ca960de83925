import {
  type Chance,
  must,
  type Place,
  type PlacedUnit,
  randomBelow,
  SPACES,
  SURFACE_TRACKS,
  shuffled,
  type Track,
  trackOf,
  type UnitId,
} from '../../engine/app';
import { GROUND, hasLocation, ZED_COUNTERS } from './town';
import type { Town } from './week';

/** The most Zeds on a space. */
export const MOB = 2;

/** Zeds begin only where they have already taken all there is to take, so that no Night opens by costing Chaos. */
export function isOpenToZeds(town: Town, place: Place): boolean {
  const markers = town.markers[place] ?? [];
  const isNamed = !['plain', 'start'].includes(SPACES.get(place)?.kind ?? '') || hasLocation(town, place);
  return !markers.includes('barricade') && !markers.includes('stronghold') && (!isNamed || markers.includes('chaos'));
}

/** Tonight's Zeds, Refugees and rumors, while they are being dealt. Distances are in moves to Town Center. */
export class Layout {
  readonly units: Record<UnitId, PlacedUnit> = {};
  readonly faceDown: Place[] = [];
  readonly away: Record<UnitId, Place> = {};
  private readonly bag: (readonly [number, number])[];
  private readonly zeds: Place[] = [];

  /** `spared` is how many of the weakest counters stay in the bag. */
  constructor(
    readonly chance: Chance,
    readonly town: Town,
    spared: number,
  ) {
    this.bag = shuffled(chance, ZED_COUNTERS.slice(Math.min(spared, ZED_COUNTERS.length / 2)));
  }

  get zedCount(): number {
    return this.zeds.length;
  }

  pick<Item>(items: readonly Item[]): Item {
    return must(items[randomBelow(this.chance, Math.max(1, items.length))], 'something to pick');
  }

  private isFree(place: Place): boolean {
    const others = [...Object.values(this.units).map(({ at }) => at), ...Object.values(this.away), ...this.faceDown];
    return others.filter((at) => at === place).length === this.zeds.filter((at) => at === place).length;
  }

  /** Where so many Zeds fit on a track, nearest first. */
  lairs(track: Track, nearest: number, size = 1): Place[] {
    return GROUND.filter(
      ({ id, distance, track: on }) =>
        on === track &&
        distance >= nearest &&
        isOpenToZeds(this.town, id) &&
        this.isFree(id) &&
        this.zeds.filter((at) => at === id).length + size <= MOB,
    ).map(({ id }) => id);
  }

  /** A `brute` is the strongest of three counters. */
  addZed(at: Place, { brute = false, ...more }: Partial<PlacedUnit> & { brute?: boolean } = {}): UnitId {
    if (brute) this.bag.push(...this.bag.splice(-3).sort((a, b) => a[0] - b[0]));
    const id = more.is ?? `z${this.zeds.length + 1}`;
    const [full, reduced] = more.is ? [] : must(this.bag.pop(), 'a Zed counter');
    this.units[id] = { is: 'zed', at, ...(full && reduced && { strength: [full, reduced] }), ...more };
    this.zeds.push(at);
    return id;
  }

  /** At the first place with room from that distance on, if the track has one. */
  addZedBeyond(track: Track, nearest: number, more?: Parameters<Layout['addZed']>[1]): void {
    const [lair] = this.lairs(track, nearest);
    if (lair) this.addZed(lair, more);
  }

  /** Spaces of a track that can be entered and have no Zeds on them, between two distances. */
  clearings(track: Track, nearest: number, furthest: number): Place[] {
    return GROUND.filter(
      ({ id, distance, track: on }) =>
        on === track &&
        distance >= nearest &&
        distance <= furthest &&
        !this.zeds.includes(id) &&
        !this.town.markers[id]?.includes('destroyed-bridge') &&
        this.isFree(id),
    ).map(({ id }) => id);
  }

  addRefugees(at: Place, day: number): void {
    this.units[`r${day}-${Object.keys(this.units).length}`] = { is: 'refugees', at };
  }

  /** Lays a rumor between the town and the Zeds, where no Chaos or building hides it. */
  addRumor(track: Track, nearest: number, furthest: number): boolean {
    const front = Math.min(
      ...this.zeds.flatMap((at) => (trackOf(at) === track ? (SPACES.get(at)?.distance ?? 0) : [])),
    );
    const open = this.clearings(track, nearest, Math.min(furthest, front - 1)).filter(
      (place) => !this.town.markers[place]?.includes('chaos') && !hasLocation(this.town, place),
    );
    if (open.length > 0) this.faceDown.push(this.pick(open));
    return open.length > 0;
  }

  /** The tracks with the fewest Zeds first. */
  tracks(): Track[] {
    const crowd = (track: Track) => this.zeds.filter((at) => trackOf(at) === track).length;
    return shuffled(this.chance, SURFACE_TRACKS).sort((a, b) => crowd(a) - crowd(b));
  }
}
