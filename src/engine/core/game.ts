import type { Signature } from './action';
import type { Decision } from './decision';
import type { RuleSet } from './definitions';
import type { Happening, Involved } from './happenings';
import type { Audience } from './listeners';
import { introduce } from './listeners';
import { NONE } from './lists';
import type { RoleTest } from './roles';
import type { Place, Role, SpaceMarker, UnitId } from './words';
import type { Answer, Unit, World } from './world';

/** A rule at work. It changes the world, and yields whenever the players must decide. */
export type Flow<Result = void> = Generator<Decision, Result, Answer>;

/** A world while rules run on it. */
export interface Game {
  world: World;
  rules: RuleSet;
  /** Null when nobody is listening, as in a simulation. */
  witness: ((happening: Happening & Involved) => void) | null;
  byId: Map<UnitId, Unit>;
  byKind: Map<string, readonly Unit[]>;
  byPlace: Map<Place, readonly Unit[]>;
  /** The lists of `world.markers`, whose ever-changing keys make it slow to read. */
  markers: Map<Place, SpaceMarker[]>;
  /** Filled as it is asked. */
  byRole: Map<RoleTest, readonly Unit[]>;
  audience: Audience;
  /** A unit may have changed place since the rules last looked for unguarded townsfolk. */
  stirred: boolean;
  /** While above 0, consequences wait in `later`. */
  holds: number;
  later: (() => Flow)[];
  inUncheckedOutbreak: boolean;
  /** Who pays what falls due in the course of the action under way. */
  signature: Signature | undefined;
}

export function openGame(world: World, rules: RuleSet): Game {
  const game: Game = {
    world,
    rules,
    witness: null,
    byId: new Map(),
    byKind: new Map(),
    byPlace: new Map(),
    markers: new Map(Object.entries(world.markers)),
    byRole: new Map(),
    audience: { queries: Object.create(null), moments: Object.create(null) },
    stirred: true,
    holds: 0,
    later: [],
    inUncheckedOutbreak: false,
    signature: undefined,
  };
  indexUnits(game);
  return game;
}

/** The lists are replaced, never changed, so a rule can walk one while units move. */
export function indexUnits(game: Game): void {
  const byKind = new Map<string, Unit[]>();
  const byPlace = new Map<Place, Unit[]>();
  game.byId = new Map();
  for (const unit of game.world.units) {
    game.byId.set(unit.id, unit);
    file(byKind, unit.is, unit);
    file(byPlace, unit.at, unit);
  }
  for (const kind of byKind.keys()) if (!game.byKind.has(kind)) introduce(game, kind);
  game.byKind = byKind;
  game.byPlace = byPlace;
  game.byRole = new Map();
}

/** Indexes a unit that has just been added at the end of the world's list. */
export function indexNewUnit(game: Game, unit: Unit): void {
  const kin = game.byKind.get(unit.is);
  if (!kin) introduce(game, unit.is);
  game.byId.set(unit.id, unit);
  game.byKind.set(unit.is, [...(kin ?? NONE), unit]);
  game.byPlace.set(unit.at, [...(game.byPlace.get(unit.at) ?? NONE), unit]);
  game.byRole.forEach((units, hasRole) => {
    if (hasRole(unit)) game.byRole.set(hasRole, [...units, unit]);
  });
}

export function changeKind(game: Game, unit: Unit, is: string, role: Role): void {
  const kinds = [unit.is, is];
  if (!game.byKind.has(is)) introduce(game, is);
  unit.is = is;
  unit.role = role;
  for (const kind of kinds)
    game.byKind.set(
      kind,
      game.world.units.filter((other) => other.is === kind),
    );
  game.byRole = new Map();
}

/** Drops units from the world's list, all of which are in the box. */
export function forgetUnits(game: Game, isForgotten: (unit: Unit) => boolean): void {
  const forgotten = (game.byPlace.get('gone') ?? NONE).filter(isForgotten);
  if (forgotten.length === 0) return;
  const without = (units: readonly Unit[] = NONE) => units.filter((unit) => !forgotten.includes(unit));
  game.world.units = without(game.world.units);
  game.byPlace.set('gone', without(game.byPlace.get('gone')));
  for (const { id, is } of forgotten) {
    game.byId.delete(id);
    game.byKind.set(is, without(game.byKind.get(is)));
  }
  game.byRole.forEach((units, hasRole) => {
    if (forgotten.some(hasRole)) game.byRole.set(hasRole, without(units));
  });
}

export function file<Item>(index: Map<string, Item[]>, key: string, item: Item): void {
  const items = index.get(key);
  if (items) items.push(item);
  else index.set(key, [item]);
}
