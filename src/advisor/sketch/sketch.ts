import {
  bulletsFor,
  type DirectPath,
  mountOf,
  type Prowess,
  prowessOf,
  type Role,
  type SpaceMarker,
  type Unit,
  whyNoRide,
} from '../../engine/app';
import { CEMETERY, SITES, type Site, TOWN } from './map';
import { type Outlook, outlookOf } from './outlook';
import {
  ABOARD,
  CAN_LEAD,
  COMA,
  DEFIANT,
  FREE_SHOT,
  HEALED,
  HOMEWARD,
  MOUNT,
  MOUNTED,
  MOVED,
  makePiece,
  markerAt,
  type Piece,
  type Profile,
  plain,
  profileOf,
  RIDES_TRAINS,
  type Sort,
} from './piece';

/** What the players have in reserve. */
export interface Reserves {
  /** Keep cards that are played as an action, and those that wait for a fight or a move of the Zeds. */
  cards: number;
  trumps: number;
  /** Rumors in the hand. */
  secrets: number;
  /** Rumors that a plan turns over, whose faces it cannot know. */
  found: number;
  /** Abilities that work once a game and have been used. */
  spent: number;
  research: number;
  /** Refugees units that are dead. */
  devoured: number;
}

/** A position as the players see it, small enough to copy for each step of a plan. It holds nothing hidden. */
export interface Sketch {
  pieces: readonly Piece[];
  supplies: number;
  ammo: number;
  infection: number;
  chaosPool: number;
  /** Event and Player Actions. */
  actions: number;
  refugeeMoves: number;
  reserves: Reserves;
  outlook: Outlook;
}

const SORTS: Record<Role, Sort> = {
  hero: 'fighter',
  heroic: 'fighter',
  special: 'fighter',
  civilians: 'fighter',
  troops: 'fighter',
  vehicle: 'train',
  refugees: 'refugees',
  villagers: 'villagers',
  looters: 'looters',
  zed: 'zed',
  'super-zed': 'zed',
  spreader: 'zed',
};

const MARKERS: Record<SpaceMarker, Sort> = {
  chaos: 'chaos',
  barricade: 'barricade',
  stronghold: 'stronghold',
  'no-entry': 'closed',
  'destroyed-bridge': 'closed',
  ferry: 'ferry',
  minefield: 'mines',
  'minefield-spent': 'mines',
};

/** A level without Chaos has an empty pool, which must not look like the brink of defeat. */
const AMPLE_CHAOS = 12;

const profiles = new WeakMap<Prowess, Profile>();

export function profileFor({ game }: DirectPath, unit: Unit): Profile {
  const sort = SORTS[unit.role];
  if (sort !== 'fighter' && sort !== 'zed') return plain(unit.is, unit.role);
  const prowess = prowessOf(game, unit);
  const profile = profiles.get(prowess) ?? profileOf(prowess, unit.role);
  profiles.set(prowess, profile);
  return profile;
}

function pieceOf(table: DirectPath, unit: Unit, site: Site): Piece {
  const sort = SORTS[unit.role];
  const { game } = table;
  const profile = profileFor(table, unit);
  const flags =
    (unit.defiant ? DEFIANT : 0) |
    (unit.coma ? COMA : 0) |
    (unit.side === 'arrival' ? HOMEWARD : 0) |
    (unit.whileHere.aboard ? ABOARD : 0) |
    (unit.thisRound.healed ? HEALED : 0) |
    (unit.thisRound.movedInPrfn ? MOVED : 0) |
    (profile.leadership && !unit.thisRound.abilities?.[profile.leadership] ? CAN_LEAD : 0) |
    (sort === 'fighter' && (bulletsFor(game, unit).ammo ?? 0) < profile.ammoPerShot ? FREE_SHOT : 0) |
    (sort === 'fighter' && !whyNoRide(game, unit) ? RIDES_TRAINS : 0) |
    (mountOf(game, unit) ? MOUNTED : 0) |
    (unit.whileHere.rider ? MOUNT : 0);
  return makePiece({ id: unit.id, sort, profile }, site, unit.hits, flags, unit.granted);
}

export function sketchOf(table: DirectPath): Sketch {
  const { world } = table;
  const pieces: Piece[] = [];
  for (const unit of world.units) {
    const site = SITES.get(unit.at);
    if (!site || (site.lane === TOWN && site.spot === CEMETERY && unit.role !== 'civilians')) continue;
    pieces.push(pieceOf(table, unit, site));
  }
  const markers: Piece[] = [];
  const rumors = Object.values(world.rumors?.out ?? {});
  const outlook = outlookOf(table);
  const mark = (sort: Sort, place: string, hits = 0) => {
    const site = SITES.get(place);
    if (site) markers.push(markerAt(sort, site, hits));
  };
  for (const place in world.markers) for (const marker of world.markers[place] ?? []) mark(MARKERS[marker], place);
  for (const { is, on } of rumors) if (is === 'hidden') mark('rumor', on);
  for (const { at, snare } of outlook.lore.boons) if (at && snare) mark('snare', at, snare);
  // In an order of their own, since the order of face-down rumors could give their faces away.
  pieces.push(...markers.sort((a, b) => a.key - b.key));
  const cards = world.hand.filter((id) => table.game.rules.stories.get(id)?.power).length;
  return {
    pieces,
    supplies: world.supplies,
    ammo: world.ammo,
    infection: world.infection,
    chaosPool: outlook.hasChaos ? world.chaosPool : AMPLE_CHAOS,
    actions: world.eventActions + world.playerActions.filter(Boolean).length,
    refugeeMoves: world.refugeeMoves,
    reserves: {
      cards,
      trumps: world.hand.length - cards,
      secrets: rumors.filter(({ is }) => is === 'hand').length,
      found: 0,
      spent: Object.values(world.thisGame.abilities ?? {}).flatMap(Object.keys).length,
      devoured: world.units.filter(({ role, at }) => role === 'refugees' && at === 'cemetery').length,
      research: world.research?.revealed.length ?? 0,
    },
    outlook,
  };
}
