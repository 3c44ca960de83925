import {
  type Action,
  type DirectPath,
  directPath,
  type GameState,
  isFighter,
  isInPlay,
  isSame,
  isZed,
  Lore,
  SPACES,
  TRACKS,
  type Track,
  trackOf,
  type Unit,
  type World,
} from '../engine/app';

import { type Fact, factsOf, unitOf } from './facts';

import { DANGERS, type Danger, type Future, futuresOf, SAMPLES, strikes } from './forecast';

import { mean } from './mean';

const isOnMap = ({ at }: Unit) => SPACES.has(at);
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

/** A reason for a plan, which can be checked against the game before it is put into words. */
export type Claim =
  | Fact
  /** `least` comes whatever the dice, `mean` on average, and anything at all with the chance `some`. */
  | { is: 'gain'; of: Countable; least: number; mean: number; some: number }
  | { is: 'risk'; track: Track; danger: Danger; from: number; to: number };

function gainsOf(before: World, afters: readonly World[]): Claim[] {
  return COUNTABLES.flatMap((of): Claim[] => {
    const had = COUNTS[of](before, before);
    const amounts = afters.map((after) => COUNTS[of](after, before) - had);
    const usual = mean(amounts);
    const some = amounts.filter((amount) => amount > 0).length / amounts.length;
    return usual >= 0.25 ? [{ is: 'gain', of, least: Math.min(...amounts), mean: usual, some }] : [];
  });
}

const WEIGHTS: Record<Danger, number> = { game: 6, down: 2, refugees: 1.5, wreck: 2, chaos: 1 };
/** A drop must be this many standard errors, by McNemar's test, and this large. */
const [SIGMAS, LEAST_DROP] = [3, 0.04];

/** The best drop in a risk that is more than noise, on a track where the plan changes something. */
function reliefOf(idle: Future[], planned: Future[], touched: readonly Track[]): Claim[] {
  const drops = touched.flatMap((track) =>
    DANGERS.flatMap((danger) => {
      const [without, within] = [idle, planned].map((futures) =>
        futures.map((future) => strikes(future, track, danger)),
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
  const tables: DirectPath[] = [];
  const planned = futuresOf(state, plan, ({ world }) => tables.push(directPath({ world })));
  const afters = tables.map(({ world }) => world);
  const [facts = [], ...others] = tables.map((after) => factsOf(table, after, paying));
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
