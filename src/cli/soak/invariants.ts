import { ENTRIES, entriesIn, type Role, type Unit, type World } from '../../engine/app';

// These restate the rules on purpose: a check that asked the engine would agree with its faults.

const FIGHTERS: Role[] = ['hero', 'heroic', 'special', 'civilians', 'troops'];
const ZED_COUNTERS = 34;
const CIVILIAN_COUNTERS = 7;
const SUPER_ZEDS = ENTRIES.filter(({ role }) => role === 'super-zed').map(({ id }) => id);
const RUMORS = ENTRIES.filter(({ kind }) => kind === 'rumor').map(({ id }) => id);

const rumorsOf = ({ rumors }: World) => [...(rumors?.stack ?? []), ...Object.keys(rumors?.out ?? {})];

const isOut = ({ at }: Unit): boolean => at !== 'gone';
const isInPlay = ({ at }: Unit): boolean => at !== 'gone' && at !== 'cemetery';
const hasRepeats = (ids: readonly unknown[]): boolean => new Set(ids).size < ids.length;
const isExactly = (ids: readonly unknown[], all: readonly string[]): boolean =>
  ids.length === all.length && all.every((id) => ids.includes(id));
const within = (value: number, most: number): boolean => Number.isInteger(value) && value >= 0 && value <= most;

function limitOf(place: string): number {
  if (['center', 'tunnel-3', 'tunnel-5', 'camp'].includes(place)) return Infinity;
  return place === 'laboratory' || /^tunnel-[1-7]$/.test(place) ? 1 : 2;
}

/** The counters of one role, on the table and in the box, in a form that compares. */
function countersOf(world: World, role: Role, box: World['zedBag']): number[] {
  const out = world.units.filter((unit) => unit.role === role && isOut(unit)).map((unit) => unit.strength);
  return [...box, ...out].map(([full, reduced]) => full * 10 + reduced).sort();
}

function* stackingProblems(world: World): Generator<string> {
  const placed = world.units.filter(isInPlay);
  for (const place of new Set(placed.map(({ at }) => at))) {
    const here = placed.filter(({ at }) => at === place);
    const isCarried = ({ id, whileHere }: Unit) =>
      here.some((mount) => mount.id === whileHere.mount && mount.whileHere.rider === id);
    const fighters = here.filter((unit) => FIGHTERS.includes(unit.role) && !isCarried(unit));
    const zeds = here.filter(({ role }) => role === 'zed' || role === 'super-zed');
    if (place === 'hospital' ? here.length > 4 : Math.max(fighters.length, zeds.length) > limitOf(place))
      yield `${place} is over its limit`;
    if (place.endsWith('-start')) continue;
    const foes = here.some(({ role }) => ['zed', 'super-zed', 'spreader', 'looters'].includes(role));
    if (foes && fighters.some(({ is }) => is !== 'pickles')) yield `both sides stand on ${place}`;
    if (foes && place === 'center') yield 'foes stand in Town Center';
    if (here.some(({ coma }) => coma) && place !== 'hospital') yield `a coma on ${place}`;
  }
  const forts = Object.entries(world.markers).flatMap(([space, markers]) =>
    markers.filter((marker) => marker === 'barricade' || marker === 'stronghold').map(() => space.split('-')[0]),
  );
  if (hasRepeats(forts)) yield 'a track has two Barricades';
}

/** Gives a check for every later world of the game that begins with `first`. */
export function invariantsFrom(first: World) {
  const { level } = first.setup;
  const stories = entriesIn(first.setup).flatMap(({ kind, id }) => (kind === 'story' ? id : []));
  const superZeds = level > 0 ? SUPER_ZEDS : [];
  const zeds = countersOf(first, 'zed', first.zedBag).join();
  const research = [...(first.research?.revealed ?? []), ...(first.research?.deck ?? [])];
  const night = first.round + first.events.length;
  const rumors = first.mission ? rumorsOf(first) : RUMORS;

  function* always(world: World): Generator<string> {
    if (!within(world.supplies, 20) || !within(world.ammo, 20) || !within(world.infection, 13))
      yield 'a resource is past its limit';
    if ((level === 0 && world.supplies + world.infection > 0) || (level < 2 && world.phase === 'prfn'))
      yield 'the game uses what its level lacks';
    if (!within(world.eventActions, 99) || !within(world.refugeeMoves, 99)) yield 'Actions are overspent';
    const chaos = Object.values(world.markers).flatMap((markers) => markers.filter((marker) => marker === 'chaos'));
    if (world.chaosPool < 0 || world.chaosPool + chaos.length !== (level >= 4 ? 12 : level >= 2 ? 10 : 0))
      yield 'a Chaos marker is lost or doubled';
    if (!isExactly([...world.stories, ...world.storiesDrawn, ...world.storyDiscard, ...world.hand], stories))
      yield 'a Story card is lost or doubled';
    if (world.round + world.events.length !== night || hasRepeats([world.event, ...world.events]))
      yield 'an Event card is lost or doubled';
    if (world.rumors && !isExactly(rumorsOf(world), rumors)) yield 'a rumor is lost or doubled';
    const cards = [...(world.research?.revealed ?? []), ...(world.research?.deck ?? [])];
    if (hasRepeats(cards) || research.some((id) => !cards.includes(id))) yield 'a Research card is lost or doubled';
    const parts = world.research?.parts ?? [];
    if (hasRepeats(parts) || parts.length > 4) yield 'there are too many Super Weapon parts';
    if (hasRepeats(world.units.map(({ id }) => id))) yield 'two units share an id';
    if (countersOf(world, 'zed', world.zedBag).length > ZED_COUNTERS) yield 'a Zed counter is doubled';
    if (countersOf(world, 'civilians', world.spareCivilians).length !== CIVILIAN_COUNTERS)
      yield 'a Civilians counter is lost or doubled';
    const unique = world.units.filter((unit) => isOut(unit) && ['hero', 'heroic', 'super-zed'].includes(unit.role));
    if (hasRepeats([...unique.map(({ is }) => is), ...world.superZedBag])) yield 'a named unit is doubled';
  }

  /** Halfway through an action a counter may be in the hand, and both sides on one space. */
  function* atRest(world: World): Generator<string> {
    if (world.infection === 13) yield 'an Unchecked Outbreak is overdue';
    if (world.storiesDrawn.length > 0) yield 'a Story card is left unresolved';
    const counters = countersOf(world, 'zed', world.zedBag);
    if (counters.length !== ZED_COUNTERS || counters.join() !== zeds) yield 'a Zed counter is lost or changed';
    if (superZeds.some((id) => !world.superZedBag.includes(id) && !world.units.some(({ is }) => is === id)))
      yield 'a Super-Zed is lost';
    yield* stackingProblems(world);
  }

  return (world: World, deciding: boolean): string[] => [
    ...always(world),
    ...(deciding || world.ending ? [] : atRest(world)),
  ];
}
