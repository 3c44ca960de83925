import {
  type Action,
  canDiscover,
  directPath,
  distanceOf,
  type GameState,
  isFighter,
  isInPlay,
  isSame,
  isZed,
  Lore,
  type Place,
  SPACES,
  TRACKS,
  type Track,
  trackOf,
  type Unit,
  type World,
} from '../engine/app';
import { DANGERS, type Danger, type Future, futuresOf, SAMPLES } from './forecast';
import { mean } from './mean';

const isOnMap = ({ at }: Unit) => SPACES.has(at);
const unitOf = ({ units }: World, id: string) => units.find((unit) => unit.id === id);
const faceDown = ({ rumors }: World): Place[] =>
  Object.values(rumors?.out ?? {}).flatMap((where) => (where.is === 'hidden' ? where.on : []));

/** What a plan can bring, counted in a world that came from `before`. */
const COUNTS = {
  hits: (world: World, before: World) =>
    before.units
      .filter((zed) => isZed(zed) && isOnMap(zed))
      .reduce((sum, { id }) => sum + (unitOf(world, id)?.hits ?? 0), 0),
  ammo: ({ ammo }: World) => ammo,
  supplies: ({ supplies }: World) => supplies,
  cure: ({ infection }: World) => -infection,
  actions: ({ eventActions, units }: World) => units.reduce((sum, { granted }) => sum + granted, eventActions),
  refugees: ({ units }: World) => units.filter(({ at }) => at === 'camp').length,
  fighters: ({ units }: World) => units.filter((unit) => isFighter(unit) && isInPlay(unit)).length,
  cards: ({ hand }: World) => hand.length,
  research: ({ research }: World) => research?.revealed.length ?? 0,
};
export type Countable = keyof typeof COUNTS;
const COUNTABLES: Countable[] = [
  'refugees',
  'fighters',
  'hits',
  'ammo',
  'supplies',
  'cure',
  'actions',
  'cards',
  'research',
];

/** Something that a plan does, however its dice fall. */
export type Fact =
  | { is: 'reveals' | 'awaits' | 'order' | 'barricade' | 'opens' | 'collects'; place: Place }
  | { is: 'reinforces'; track: Track }
  | { is: 'nearer' | 'aboard' | 'mends' | 'bed' | 'withdraws' | 'ready' | 'homeward'; unit: string };

/** A reason for a plan, which can be checked against the game before it is put into words. */
export type Claim =
  | Fact
  /** `least` comes whatever the dice, `mean` on average, and anything at all with the chance `some`. */
  | { is: 'gain'; of: Countable; least: number; mean: number; some: number }
  | { is: 'risk'; track: Track; danger: Danger; from: number; to: number };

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

/** All that has changed for the better between two worlds. `paying` are the places that reward a unit on them. */
function factsOf(before: World, after: World, paying: readonly (Place | undefined)[]): Fact[] {
  const gained = (marker: 'barricade' | 'ferry') =>
    Object.keys(after.markers).filter(
      (place) => after.markers[place]?.includes(marker) && !before.markers[place]?.includes(marker),
    );
  const isReinforced = (track: Track) => {
    const [was, now] = [guardsOf(before, track), guardsOf(after, track)];
    return now.length > was.length && was.every((id) => now.includes(id));
  };
  return [
    ...faceDown(before)
      .filter((place) => !faceDown(after).includes(place))
      .sort()
      .map((place): Fact => ({ is: 'reveals', place })),
    ...gained('ferry').map((place): Fact => ({ is: 'opens', place })),
    ...after.units.flatMap((unit) => unitFacts(before, after, unit, paying)),
    ...gained('barricade').map((place): Fact => ({ is: 'barricade', place })),
    ...TRACKS.filter(isReinforced).map((track): Fact => ({ is: 'reinforces', track })),
  ];
}

function gainsOf(before: World, afters: readonly World[]): Claim[] {
  return COUNTABLES.flatMap((of): Claim[] => {
    const had = COUNTS[of](before, before);
    const amounts = afters.map((after) => COUNTS[of](after, before) - had);
    const usual = mean(amounts);
    const some = amounts.filter((amount) => amount > 0).length / amounts.length;
    return usual >= 0.25 ? [{ is: 'gain', of, least: Math.min(...amounts), mean: usual, some }] : [];
  });
}

const WEIGHTS: Record<Danger, number> = { town: 6, chaos: 1, train: 2 };
/** A drop must be this many standard errors, by McNemar's test, and this large. */
const [SIGMAS, LEAST_DROP] = [3, 0.04];

/** The best drop in a risk that is more than noise, on a track where the plan changes something. */
function reliefOf(idle: Future[], planned: Future[], touched: readonly Track[]): Claim[] {
  const drops = touched.flatMap((track) =>
    DANGERS.flatMap((danger) => {
      const [without, within] = [idle, planned].map((futures) =>
        futures.map((future) => future.has(`${track} ${danger}`)),
      );
      const [from = 0, to = 0] = [without, within].map((struck = []) => struck.filter(Boolean).length);
      const differ = without?.filter((struck, sample) => struck !== within?.[sample]).length ?? 0;
      const isReal = from - to >= LEAST_DROP * SAMPLES && from - to > SIGMAS * Math.sqrt(differ);
      return isReal ? [{ is: 'risk' as const, track, danger, from: from / SAMPLES, to: to / SAMPLES }] : [];
    }),
  );
  const relief = ({ danger, from, to }: (typeof drops)[number]) => WEIGHTS[danger] * (from - to);
  return drops.sort((a, b) => relief(b) - relief(a)).slice(0, 1);
}

const layoutOf = ({ units, markers }: World, track: Track): string =>
  JSON.stringify([
    units.filter(({ at }) => trackOf(at) === track).map(({ id, at, hits, side }) => [id, at, hits, side]),
    Object.entries(markers).filter(([place]) => trackOf(place) === track),
  ]);

/** What a plan for an open phase does, found by playing it in many imagined games. */
export function claimsFor(state: GameState, plan: readonly Action[]): Claim[] {
  const table = directPath(state);
  const before = table.world;
  const paying = new Lore(table.game).boons.flatMap(({ at, actions }) => (actions ? [at] : []));
  const afters: World[] = [];
  const planned = futuresOf(state, plan, ({ world }) => afters.push(directPath({ world }).world));
  const [facts = [], ...others] = afters.map((after) => factsOf(before, after, paying));
  const touched = TRACKS.filter((track) => {
    const layout = layoutOf(before, track);
    return afters.filter((after) => layoutOf(after, track) !== layout).length > SAMPLES / 4;
  });
  return [
    ...gainsOf(before, afters),
    ...reliefOf(touched.length > 0 ? futuresOf(state) : [], planned, touched),
    ...facts.filter((fact) => others.every((some) => some.some((other) => isSame(other, fact)))),
  ];
}
