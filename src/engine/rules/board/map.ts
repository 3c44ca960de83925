import { type Place, type Stock, TRACKS, type Track } from '../words';

export type SpaceKind = 'start' | 'plain' | 'named' | 'village' | 'town';

export interface Space {
  id: Place;
  name: string;
  kind: SpaceKind;
  track: Track | null;
  number: number | null;
  /** Moves to Town Center. */
  distance: number;
  inward: Place | null;
  outward: Place | null;
  /** For fighters, and for Zeds. */
  limit: number;
  /** What Foraging finds there, where that is one thing only. */
  rich: Stock | null;
}

export const TRACK_NAMES: Record<Track, string> = {
  forest: 'Forest',
  mountain: 'Mountain',
  highway: 'Highway',
  suburbs: 'Suburbs',
  tunnel: 'Tunnel',
};

export const BRIDGE = 'suburbs-1';
export const CATACOMBS: readonly Place[] = ['tunnel-5', 'tunnel-3'];

const LANDMARKS: Record<Place, [name: string, kind: SpaceKind, rich?: Stock]> = {
  'forest-4': ['St. Thomas', 'village'],
  'forest-3': ['The Farm', 'named', 'supplies'],
  'forest-0': ['Mall District', 'town'],
  'mountain-5': ["Lefty's Pass", 'village'],
  'mountain-4': ['Lucky Strike Mine', 'named', 'ammo'],
  'mountain-2': ['Campground', 'named'],
  'mountain-0': ['East Side', 'town'],
  'highway-5': ['Ingeburg', 'village'],
  'highway-3': ['Nuclear Power Plant', 'named'],
  'highway-0': ['Uptown', 'town'],
  'suburbs-5': ['East Irek', 'village'],
  'suburbs-4': ['Farmingdale University', 'named'],
  'suburbs-3': ['Beauxville', 'village'],
  'suburbs-1': ['Suspension Bridge', 'named'],
  'suburbs-0': ['Suburbia', 'town'],
  'tunnel-7': ['Chromotechnics Lab', 'named'],
  'tunnel-5': ['Catacombs 5', 'plain'],
  'tunnel-4': ["Dr. Marteuse's Office", 'named'],
  'tunnel-3': ['Catacombs 3', 'plain'],
  'tunnel-2': ['Guard Post', 'named', 'ammo'],
  'tunnel-0': ['Town Basement', 'town'],
};

const OFF_MAP: Record<Place, string> = {
  hospital: 'the Hospital',
  office: 'a Hospital office',
  laboratory: 'the Laboratory',
  camp: 'the Refugee Camp',
  cemetery: 'the Cemetery',
  gone: 'the box',
};

export const OFF_MAP_PLACES = Object.keys(OFF_MAP);

function layTrack(track: Track): Space[] {
  const last = track === 'tunnel' ? 8 : 7;
  const ids = Array.from({ length: last + 1 }, (_, index) => `${track}-${index === last ? 'start' : index}`);
  return ids.map((id, index): Space => {
    const start = index === last;
    const [name, kind, rich] = LANDMARKS[id] ?? [
      `${TRACK_NAMES[track]} ${start ? 'Start' : index}`,
      start ? 'start' : 'plain',
    ];
    const narrow = track === 'tunnel' && !start && index > 0;
    return {
      id,
      name,
      kind,
      track,
      number: start ? null : index,
      distance: index + 1,
      inward: ids[index - 1] ?? 'center',
      outward: ids[index + 1] ?? null,
      limit: CATACOMBS.includes(id) ? Infinity : narrow ? 1 : 2,
      rich: rich ?? null,
    };
  });
}

const CENTER: Space = {
  id: 'center',
  name: 'Town Center',
  kind: 'town',
  track: null,
  number: null,
  distance: 0,
  inward: null,
  outward: null,
  limit: Infinity,
  rich: null,
};

export const SPACES: ReadonlyMap<Place, Space> = new Map(
  [CENTER, ...TRACKS.flatMap(layTrack)].map((space) => [space.id, space]),
);

export const placeName = (place: Place): string =>
  SPACES.get(place)?.name ?? (OFF_MAP_PLACES.includes(place) ? String(OFF_MAP[place]) : place);
