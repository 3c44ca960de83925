import { askTotal } from '../kernel/dispatch';
import type { Game } from '../kernel/game';
import { must, total } from '../kernel/lists';
import type { UnitKind } from './definitions';
import { addUnit } from './game';
import { isFighter, isFoe, isInPlay, isPlayerUnit, isZed } from './roles';
import type { Place, Sides, UnitId } from './words';
import type { Unit } from './world';

export const unitsAt = (game: Game, place: Place): readonly Unit[] => game.byPlace.get(place) ?? [];
export const fightersAt = (game: Game, place: Place): Unit[] => unitsAt(game, place).filter(isFighter);
export const zedsAt = (game: Game, place: Place): Unit[] => unitsAt(game, place).filter(isZed);
export const hasZeds = (game: Game, place: Place): boolean => unitsAt(game, place).some(isZed);
export const hasFoes = (game: Game, place: Place): boolean => unitsAt(game, place).some(isFoe);
export const hasPlayerUnit = (game: Game, place: Place): boolean => unitsAt(game, place).some(isPlayerUnit);

export const inPlay = (game: Game, test: (unit: Unit) => boolean): Unit[] =>
  game.world.units.filter((unit) => isInPlay(unit) && test(unit));

/** Those of `units` that are still on a place, after something that may have moved or killed them. */
export const stillAt = (units: readonly Unit[], place: Place): Unit[] => units.filter((unit) => unit.at === place);

export const unitById = (game: Game, id: UnitId): Unit => must(game.byId.get(id), id);
export const kindById = (game: Game, id: string): UnitKind => must(game.rules.units.get(id), id);
export const kindOf = (game: Game, unit: Unit): UnitKind => kindById(game, unit.is);
export const hasTrait = (game: Game, unit: Unit, trait: string): boolean => kindOf(game, unit).traits.includes(trait);

export const fullSideHits = (game: Game, unit: Unit): number => kindOf(game, unit).hits[0];
export const hitsToKill = (game: Game, unit: Unit): number => total(kindOf(game, unit).hits);
export const isReduced = (game: Game, unit: Unit): boolean => unit.hits > 0 && unit.hits >= fullSideHits(game, unit);

export const strengthOf = (game: Game, unit: Unit): number =>
  unit.strength[isReduced(game, unit) ? 1 : 0] + askTotal(game, 'strengthBonus', unit);

export const strengthOfAll = (game: Game, units: readonly Unit[]): number =>
  total(units.map((unit) => strengthOf(game, unit)));

export const strongestFirst = (game: Game, units: readonly Unit[]): Unit[] =>
  units.toSorted((a, b) => strengthOf(game, b) - strengthOf(game, a));

/** Counters that share a title are told apart by their full Strength: "Zeds 7", and later "Zeds 7 (now 4)". */
export function nameOf(game: Game, unit: Unit): string {
  const kind = kindOf(game, unit);
  if (kind.strength) return kind.title;
  const now = strengthOf(game, unit);
  const full = isReduced(game, unit) ? strengthOf(game, { ...unit, hits: 0 }) : now;
  return full === now ? `${kind.title} ${full}` : `${kind.title} ${full} (now ${now})`;
}

/** Changes a unit's place, and nothing else. */
export function put(game: Game, unit: Unit, place: Place): void {
  const from = unit.at;
  unit.at = place;
  unit.since = game.world.round;
  unit.whileHere = {};
  game.stirred = true;
  game.byPlace.set(from, stillAt(unitsAt(game, from), from));
  game.byPlace.set(place, unitsAt(game, place).length > 0 ? stillAt(game.world.units, place) : [unit]);
}

/** A kind with one counter keeps its own id; the others are numbered. */
export function freshId(game: Game, kind: string, numbered: boolean): UnitId {
  let id = numbered ? `${kind}-${++game.world.serial}` : kind;
  for (let copy = 2; (game.byId.get(id)?.at ?? 'gone') !== 'gone' || (numbered && game.byId.has(id)); copy++) {
    id = `${kind}-${numbered ? ++game.world.serial : copy}`;
  }
  return id;
}

/** Makes a counter, still in the box. */
export function createUnit(game: Game, is: string, strength?: Sides, id = freshId(game, is, !!strength)): Unit {
  const kind = kindById(game, is);
  const unit: Unit = {
    id,
    is,
    role: kind.role,
    at: 'gone',
    strength: [...must(strength ?? kind.strength, `the Strength of ${is}`)],
    hits: 0,
    coma: false,
    defiant: false,
    markers: [],
    granted: 0,
    since: 0,
    thisRound: {},
    whileHere: {},
  };
  addUnit(game, unit);
  return unit;
}
