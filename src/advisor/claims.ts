import {
  type Action,
  type DirectPath,
  directPath,
  type GameState,
  type Harm,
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
  watchHarms,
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
  kills: (world: World, before: World) =>
    before.units.filter((zed) => isZed(zed) && isOnMap(zed) && !SPACES.has(unitOf(world, zed.id)?.at ?? '')).length,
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
  'kills',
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

/** One imagined game, once the plan has been played. */
interface Aftermath {
  after: DirectPath;
  harms: Harm[];
  /** The game as an Outbreak struck. What its dice and its card bring is none of the plan's doing. */
  atOutbreak: DirectPath | undefined;
}

function watchInto(aftermaths: Aftermath[], { game, world }: DirectPath): () => void {
  let atOutbreak: DirectPath | undefined;
  const harms = watchHarms(game);
  const { witness } = game;
  // An Outbreak is a harm once it is due, but begins only after the fight that brought it.
  game.witness = (happening) => {
    witness?.(happening);
    if (happening.type === 'effect' && happening.drama?.kind === 'outbreak') atOutbreak ??= directPath({ world });
  };
  return () => void aftermaths.push({ after: directPath({ world }), harms: harms(), atOutbreak });
}

/** What the plan is credited with must hold in each of these. */
const tablesOf = ({ after, atOutbreak }: Aftermath): DirectPath[] => (atOutbreak ? [after, atOutbreak] : [after]);

function gainsOf(before: World, aftermaths: readonly Aftermath[]): Claim[] {
  return COUNTABLES.flatMap((of): Claim[] => {
    const had = COUNTS[of](before, before);
    const amounts = aftermaths.map(
      (one) => Math.min(...tablesOf(one).map(({ world }) => COUNTS[of](world, before))) - had,
    );
    const usual = mean(amounts);
    const some = amounts.filter((amount) => amount > 0).length / amounts.length;
    return usual >= 0.25 ? [{ is: 'gain', of, least: Math.min(...amounts), mean: usual, some }] : [];
  });
}

const WEIGHTS: Record<Danger, number> = { game: 6, down: 2, refugees: 1.5, wreck: 2, chaos: 1 };
/** A drop must be this many standard errors, by McNemar's test, and this large. */
const [SIGMAS, LEAST_DROP] = [3, 0.04];

/** The best drop in a risk that is more than noise, on a track where the plan changes something. */
function reliefOf(idle: Future[], planned: Future[], aftermaths: Aftermath[], touched: readonly Track[]): Claim[] {
  const drops = touched.flatMap((track) =>
    DANGERS.flatMap((danger) => {
      const games = aftermaths.map(({ after, harms, atOutbreak }, sample) => {
        const strikesIn = (future?: Future) => !!future && strikes(future, track, danger);
        // A plan that loses the game, or does the harm itself, has averted nothing.
        const isSelfInflicted = after.world.ending?.outcome === 'lost' || strikes({ harms }, track, danger);
        return { without: strikesIn(idle[sample]), within: isSelfInflicted || strikesIn(planned[sample]), atOutbreak };
      });
      const times = (holds: (game: (typeof games)[number]) => boolean) => games.filter(holds).length;
      const spared = times(({ without, within, atOutbreak }) => without && !within && !atOutbreak);
      const added = times(({ without, within }) => within && !without);
      const isReal = spared - added >= LEAST_DROP * SAMPLES && spared - added > SIGMAS * Math.sqrt(spared + added);
      const [from, to] = [times(({ without }) => without) / SAMPLES, times(({ within }) => within) / SAMPLES];
      return isReal ? [{ is: 'risk' as const, track, danger, from, to }] : [];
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

/** A unit that fell is not pulled back, and Chaos of the plan's own making is no chance to restore order. */
const comesOf = (fact: Fact, harms: readonly Harm[]): boolean =>
  harms.some(({ of }) => ('unit' in fact ? of === fact.unit : fact.is === 'order' && of === fact.place));

/** What a plan for an open phase does, found by playing it in many imagined games. */
export function claimsFor(state: GameState, plan: readonly Action[]): Claim[] {
  const table = directPath(state);
  const before = table.world;
  const paying = new Lore(table.game).boons.flatMap(({ at, actions }) => (actions ? [at] : []));
  const aftermaths: Aftermath[] = [];
  const planned = futuresOf(state, plan, (imagined) => watchInto(aftermaths, imagined));
  const [facts = [], ...others] = aftermaths.flatMap((one) =>
    tablesOf(one).map((after) => factsOf(table, after, paying).filter((fact) => !comesOf(fact, one.harms))),
  );
  const touched = TRACKS.filter((track) => {
    const layout = layoutOf(before, track);
    return aftermaths.filter(({ after }) => layoutOf(after.world, track) !== layout).length > SAMPLES / 4;
  });
  return [
    ...gainsOf(before, aftermaths),
    ...reliefOf(touched.length > 0 ? futuresOf(state) : [], planned, aftermaths, touched),
    ...facts.filter((fact) => others.every((some) => some.some((other) => isSame(other, fact)))),
  ];
}
