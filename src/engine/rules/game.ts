import type { Signature } from '../kernel/action';
import type { Game, RuleSet } from '../kernel/game';
import { groupBy } from '../kernel/lists';
import type { World } from '../kernel/world';
import type { Place, UnitId } from './words';
import type { Unit } from './world';

declare module '../kernel/game' {
  interface Game {
    // The lists are replaced, never changed, so a rule can walk one while units move.
    byId: Map<UnitId, Unit>;
    byKind: Map<string, readonly Unit[]>;
    byPlace: Map<Place, readonly Unit[]>;
    /** A unit has changed place since the rules last looked for unguarded townsfolk. */
    stirred: boolean;
    inUncheckedOutbreak: boolean;
    /** Who pays what falls due in the course of the action under way. */
    signature: Signature | undefined;
  }
}

const indexesOf = (units: readonly Unit[]) => ({
  byId: new Map(units.map((unit) => [unit.id, unit])),
  byKind: groupBy(units, (unit) => unit.is),
  byPlace: groupBy(units, (unit) => unit.at),
});

export const openGame = (world: World, rules: RuleSet): Game => ({
  world,
  rules,
  witness: null,
  audience: new Map(),
  holds: 0,
  later: [],
  stirred: true,
  inUncheckedOutbreak: false,
  signature: undefined,
  ...indexesOf(world.units),
});

/** Follows units that are forgotten, or change their kind. */
export function indexUnits(game: Game): void {
  const before = game.byKind;
  Object.assign(game, indexesOf(game.world.units));
  for (const kind of game.byKind.keys()) if (!before.has(kind)) game.audience.clear();
}

export function addUnit(game: Game, unit: Unit): void {
  const replaces = game.byId.has(unit.id);
  game.world.units = [...game.world.units.filter(({ id }) => id !== unit.id), unit];
  if (replaces || !game.byKind.has(unit.is)) indexUnits(game);
  else {
    game.byId.set(unit.id, unit);
    game.byKind.set(unit.is, [...(game.byKind.get(unit.is) ?? []), unit]);
    game.byPlace.set(unit.at, [...(game.byPlace.get(unit.at) ?? []), unit]);
  }
}
