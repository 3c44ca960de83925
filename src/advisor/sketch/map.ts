import { CATACOMBS, type Gain, type Place, SPACES, STATIONS, TRACKS } from '../../engine/app';

/** A lane is a track, by its index, or the town. A spot is a space's number, or a part of the town. */
export const TOWN = TRACKS.length;

const TOWN_PLACES = ['center', 'hospital', 'office', 'laboratory', 'camp', 'cemetery'];
export const [CENTER, BED, OFFICE, LABORATORY, CAMP, CEMETERY] = [0, 1, 2, 3, 4, 5];

export interface Site {
  place: Place;
  lane: number;
  spot: number;
  start: boolean;
  named: boolean;
  town: boolean;
  /** Only every second try to leave it succeeds. */
  maze: boolean;
  terrain: number;
  limit: number;
  station: Gain | undefined;
}

function siteAt(place: Place, lane: number, spot: number): Site {
  const { kind = 'plain', limit = Infinity } = SPACES.get(place) ?? {};
  const named = kind !== 'plain' && kind !== 'start';
  const town = kind === 'town';
  const terrain = Number(named) + Number(town);
  return {
    place,
    lane,
    spot,
    start: kind === 'start',
    named,
    town,
    maze: CATACOMBS.includes(place),
    terrain,
    limit,
    station: STATIONS[place],
  };
}

const LANES: Site[][] = [
  ...TRACKS.map((track) => [...SPACES.values()].filter((space) => space.track === track).map(({ id }) => id)),
  TOWN_PLACES,
].map((places, lane) => places.map((place, spot) => siteAt(place, lane, spot)));

export const SITES: ReadonlyMap<Place, Site> = new Map(LANES.flat().map((site) => [site.place, site]));

export const sitesOn = (lane: number): readonly Site[] => LANES[lane] ?? [];

export function siteOf(lane: number, spot: number): Site {
  const site = LANES[lane]?.[spot];
  if (!site) throw new Error(`Lane ${lane} has no spot ${spot}.`);
  return site;
}

export const TOWN_CENTER = siteOf(TOWN, CENTER);

export const inwardOf = ({ lane, spot }: Site): Site => (spot > 0 ? siteOf(lane, spot - 1) : TOWN_CENTER);

const FROM_CENTER = [
  ...TRACKS.map((_, lane) => siteOf(lane, 0)),
  ...[BED, LABORATORY, OFFICE].map((room) => siteOf(TOWN, room)),
];

function besideOf(site: Site): readonly Site[] {
  if (site.lane === TOWN) return site === TOWN_CENTER ? FROM_CENTER : [TOWN_CENTER];
  return [...sitesOn(site.lane).slice(site.spot + 1, site.spot + 2), inwardOf(site)];
}

const BESIDE = LANES.map((sites) => sites.map(besideOf));

/** The sites that one step leads to. */
export const beside = ({ lane, spot }: Site): readonly Site[] => BESIDE[lane]?.[spot] ?? [];

/** The spots of a lane that pass a test, as a mask. */
export const maskOf = (lane: number, test: (site: Site) => unknown): number =>
  sitesOn(lane).reduce((mask, site) => (test(site) ? mask | (1 << site.spot) : mask), 0);
