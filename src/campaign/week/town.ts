import {
  bringIn,
  type Chance,
  chanceOf,
  directPath,
  entryOf,
  lineOf,
  type Place,
  type PlacedUnit,
  type Role,
  RUMORS,
  type Setup,
  SPACES,
  scenarioGame,
  type Track,
  type UnitId,
} from '../../engine/app';
import type { Town } from './week';

export const SETUP = { level: 2, modules: ['trains', 'rumors'] } satisfies Setup;

const { rules, world } = directPath(SETUP).game;
const kindsOf = (role: Role) => rules.box.units.filter((kind) => kind.role === role).map(({ id }) => id);

export const HEROES = kindsOf('hero');
export const HEROICS = kindsOf('heroic');
export const TRAINS = kindsOf('vehicle');
export const SUPER_ZEDS = kindsOf('super-zed');
const CHAOS_MARKERS = rules.box.chaosMarkers;

/** Weakest first. */
export const ZED_COUNTERS = [
  ...world.zedBag,
  ...world.units.flatMap(({ role, strength }) => (role === 'zed' ? [strength] : [])),
].sort((a, b) => a[0] - b[0] || a[1] - b[1]);

/** The map of the Week, each track from town outward. */
export const GROUND = [...SPACES.values()].filter(({ track }) => track && rules.tracks.includes(track));

/** Each thing that a Week deals has a stream of its own, so that no choice changes what is dealt for another. */
const STREAMS = ['draft', 'errands', 'horde', 'night', 'dawn'] as const;
export const chanceFor = ({ seed }: { seed: number }, day: number, stream: (typeof STREAMS)[number]): Chance =>
  chanceOf(seed * 64 + day * 8 + STREAMS.indexOf(stream));

export interface Member extends PlacedUnit {
  id: UnitId;
  is: string;
  role: Role | undefined;
}

export const membersOf = ({ units }: Pick<Town, 'units'>): Member[] =>
  Object.entries(units).map(([id, { is = id, ...unit }]) => ({ ...unit, id, is, role: entryOf('unit', is)?.role }));

const TEAM: (Role | undefined)[] = ['hero', 'heroic', 'civilians'];
export const isOfTeam = ({ role }: { role: Role | undefined }) => TEAM.includes(role);

export const teamOf = (town: Town): Member[] =>
  membersOf(town).filter((unit) => isOfTeam(unit) && unit.at !== 'cemetery');
export const heroesOf = (town: Town): Member[] => teamOf(town).filter(({ role }) => role === 'hero');
export const campOf = (town: Town): Member[] => membersOf(town).filter(({ at }) => at === 'camp');
export const wrecksOf = ({ units }: Town): UnitId[] => TRAINS.filter((train) => !units[train]);

export const hasTrainOn = ({ units }: Town, track: Track | null): boolean =>
  TRAINS.some((is) => units[is] && lineOf({ is }).some((other) => other === track));

const NEAREST_FIRST = GROUND.toSorted((a, b) => a.distance - b.distance);

/** One entry for each marker, nearest to town first. */
export const firesOf = ({ markers }: Pick<Town, 'markers'>): Place[] =>
  NEAREST_FIRST.flatMap(({ id }) => (markers[id] ?? []).flatMap((marker) => (marker === 'chaos' ? id : [])));

/** Where a track's one Barricade or Stronghold stands. */
export const fortOn = ({ markers }: Town, on: Track | null): Place | undefined =>
  GROUND.find(({ id, track }) => track === on && markers[id]?.some((it) => it === 'barricade' || it === 'stronghold'))
    ?.id;

export const chaosToSpare = (town: Town): number => CHAOS_MARKERS - firesOf(town).length;

export const unfoundRumors = ({ rumors }: Town): string[] => [...RUMORS.keys()].filter((id) => !rumors[id]);

/** The items in hand, each with its holder. */
export const itemsOf = ({ rumors }: Town): { rumor: string; holder: UnitId }[] =>
  Object.entries(rumors).flatMap(([rumor, where]) => {
    const [is, holder] = where.split(':');
    return is === 'held' && holder ? { rumor, holder } : [];
  });

export const hasLocation = ({ rumors }: Town, place: Place) => Object.values(rumors).includes(`placed:${place}`);

export function addMarker({ markers }: Town, place: Place, marker: Town['markers'][Place][number]): void {
  markers[place] = [...(markers[place] ?? []), marker];
}

export function douse({ markers }: Town, place: Place): void {
  const here = markers[place] ?? [];
  markers[place] = here.toSpliced(here.indexOf('chaos'), 1);
  if (markers[place].length === 0) delete markers[place];
}

/** A Hero or heroic Civilians join, with the stores that their own rules bring on entry. */
export function enlist(town: Town, is: string): void {
  const table = directPath(scenarioGame({ setup: SETUP, position: { supplies: town.supplies, ammo: town.ammo } }));
  table.run((game) => bringIn(game, is, 'center', is));
  town.supplies = table.world.supplies;
  town.ammo = table.world.ammo;
  town.units[is] = { at: 'center' };
}

/** Under an id that no counter of the town has. */
export function addCivilians({ units }: Town, strength: [number, number]): void {
  let number = 1;
  while (units[`militia-${number}`]) number++;
  units[`militia-${number}`] = { is: 'civilians', at: 'center', strength };
}
