import {
  createGame,
  directPath,
  type EntryKind,
  entriesIn,
  type Feature,
  type GameState,
  type Level,
  lengthsOf,
  type PlacedUnit,
  type Position,
  type Role,
  type Setup,
  scenarioGame,
  tooEarly,
  type World,
} from '../../engine/app';
import { type Luck, luckOf } from './luck';

const EXPANSIONS = ['expansion-1', 'expansion-2'];
const MODULES = [[], ['trains'], ['rumors'], ['trains', 'rumors']];

/** Eighty seeds in a row run through every mix of trains, rumors, players and lengths. Most also get an expansion. */
export function setupFor(level: Level, seed: number): Setup {
  const lengths = lengthsOf(level);
  const luck = luckOf(seed);
  return {
    level,
    seed,
    modules: [...(MODULES[seed % 4] ?? []), ...EXPANSIONS.filter(() => luck.oneIn(2))].filter(
      (id) => !tooEarly(id, level),
    ),
    players: 1 + (Math.floor(seed / 4) % 4),
    length: lengths[Math.floor(seed / 16) % lengths.length],
    houseRules: ['easier-night', 'word-gets-around'].filter(() => luck.oneIn(3)),
  };
}

/** The Event card that brings each of these units. A late position holds the one or the other. */
const ARRIVALS: Record<string, string> = {
  rangers: 'rangers-arrive',
  'national-guard': 'national-guard',
  'petras-angels': 'bikers-arrive',
  looters: 'looters-arrive',
  'vip-survivors': 'survivors-or-super-zed',
  'noelle-razer': 'spreader-arrives',
};

const entriesOf = (kind: EntryKind, { setup }: World) => entriesIn(setup).filter((entry) => entry.kind === kind);

const uses = (world: World, feature: Feature): boolean => !directPath({ world }).game.rules.lacks.includes(feature);

function spacesOf(world: World, numbers: number[]): string[] {
  return directPath({ world }).game.rules.tracks.flatMap((track) => numbers.map((number) => `${track}-${number}`));
}

function scatterUnits(fresh: World, luck: Luck): Record<string, PlacedUnit> {
  const units: Record<string, PlacedUnit> = {};
  const kinds = (...roles: Role[]) => entriesOf('unit', fresh).filter(({ role }) => role && roles.includes(role));
  const near = spacesOf(fresh, [0, 1, 2]);
  const far = spacesOf(fresh, [3, 4, 5, 6]);
  const rooms = ['laboratory', 'office', 'office'];
  const beds = uses(fresh, 'hospital') ? ['hospital', 'hospital', 'hospital'] : [];
  const onMap = (spaces: string[], traits: string[] = []) => {
    const at = luck.take(spaces);
    return at?.startsWith('tunnel') && traits.includes('surface-only') ? undefined : at;
  };
  const fighter = (traits: string[]): PlacedUnit => {
    const room = traits.includes('scientist') && fresh.research && !luck.oneIn(3) && luck.take(rooms);
    if (room) return { at: room };
    if (luck.oneIn(10)) return { at: 'cemetery' };
    if (luck.oneIn(8) && beds.pop()) return { at: 'hospital', hits: 1, coma: luck.oneIn(2) };
    return { at: (!luck.oneIn(4) && onMap(luck.oneIn(4) ? far : near, traits)) || 'center' };
  };
  const named = [...luck.some(kinds('hero'), 6), ...luck.some(kinds('heroic', 'special', 'troops'), 4)];
  for (const { id, traits } of named) units[id] = fighter(traits);
  // Random play never brings the truck home and then drives it all the way out again.
  if (units['big-wheels-carter'] && luck.oneIn(4)) units['big-wheels-carter'] = { at: 'forest-start', empty: true };

  const counters = (role: Role) => fresh.units.filter((unit) => unit.role === role).map((unit) => unit.strength);
  for (const [index, [full, reduced]] of counters('civilians').entries())
    units[`townsfolk-${index}`] = { is: 'civilians', strength: [full, reduced], ...fighter([]) };
  const upgrades = ['fast', 'smart', 'tenacious', 'toxic', 'leader', 'pestilent'];
  for (const [index, [full, reduced]] of luck.some(fresh.zedBag, luck.between(3, 8)).entries()) {
    const at = onMap(luck.oneIn(4) ? near : far);
    const markers = [luck.oneIn(2) ? luck.take(upgrades) : undefined].filter((marker) => marker !== undefined);
    if (at) units[`horde-${index}`] = { is: 'zed', strength: [full, reduced], hits: luck.between(0, 5), at, markers };
  }
  for (const { id, traits } of luck.some(kinds('super-zed', 'spreader', 'looters', 'refugees'), 3)) {
    const at = onMap(luck.oneIn(3) ? near : far, traits);
    if (at) units[id] = { at };
  }
  for (const index of uses(fresh, 'refugees') ? [1, 2, 3] : [])
    units[`fleeing-${index}`] = { is: 'refugees', at: onMap(near) ?? 'camp' };
  for (const { id, role, at } of fresh.units) if (role === 'vehicle') units[id] = { at };
  return units;
}

function scatterRumors(fresh: World, units: Record<string, PlacedUnit>, luck: Luck): Position['rumors'] {
  if (!fresh.rumors) return undefined;
  const heroes = entriesOf('unit', fresh).filter(({ id, role }) => role === 'hero' && units[id]);
  const standing = heroes.filter(({ id }) => /-\d$/.test(units[id]?.at ?? ''));
  const rumors: Record<string, string> = {};
  for (const { id, rumorType } of luck.some(entriesOf('rumor', fresh), 8)) {
    const hero = luck.take(standing);
    const holder = heroes.find(({ id }) => units[id]?.at !== 'cemetery' && luck.oneIn(3));
    if (hero) rumors[id] = `hidden:${units[hero.id]?.at}`;
    else if (rumorType === 'secure') rumors[id] = 'hand';
    else if (rumorType === 'attach' && holder) rumors[id] = `held:${holder.id}`;
  }
  return rumors;
}

function lateResearch(fresh: World, luck: Luck): Position['research'] {
  if (!fresh.research) return undefined;
  const ids = (kind: EntryKind) => entriesOf(kind, fresh).map(({ id }) => id);
  const cards = ids('research').filter((id) => id !== 'research-begins');
  const [current, ...deck] = luck.some(cards, 8);
  const antidote = current === 'antidote' ? 'ready' : luck.oneIn(2) ? 'component' : 'none';
  return { current, deck, parts: luck.some(ids('part'), luck.between(0, 3)), antidote };
}

/** Random play dies early, so this is a town in the thick of it, with the rest of a real Event deck to come. */
export function latePosition(setup: Setup, luck: Luck): Position {
  const fresh = directPath(setup).world;
  const units = scatterUnits(fresh, luck);
  const arrived = Object.keys(units).map((id) => ARRIVALS[id]);
  const deck = fresh.events.filter((card) => typeof card === 'string' && !arrived.includes(card));
  const keepCards = entriesOf('story', fresh).filter(({ keep }) => keep);
  const marked = luck.some(spacesOf(fresh, [0, 1, 2, 3, 4, 5]), uses(fresh, 'chaos') ? luck.between(0, 5) : 0);
  return {
    actions: luck.between(2, 8),
    supplies: uses(fresh, 'supplies') ? luck.between(0, 20) : 0,
    ammo: luck.between(0, 20),
    infection: uses(fresh, 'infection') ? luck.between(0, 12) : 0,
    units,
    markers: {
      ...Object.fromEntries(marked.map((space, index) => [space, [index === 0 ? 'barricade' : 'chaos']])),
      ...(luck.oneIn(5) && uses(fresh, 'chaos') && { 'suburbs-1': ['destroyed-bridge'] }),
    },
    events: deck.slice(luck.between(0, deck.length - 1)).filter((card) => typeof card === 'string'),
    hand: luck.some(keepCards, luck.between(0, 6)).map(({ id }) => id),
    rumors: scatterRumors(fresh, units, luck),
    research: lateResearch(fresh, luck),
  };
}

export function startOf(level: Level, seed: number, late: boolean): GameState {
  const setup = setupFor(level, seed);
  return late ? scenarioGame({ setup, position: latePosition(setup, luckOf(seed)) }) : createGame(setup);
}
