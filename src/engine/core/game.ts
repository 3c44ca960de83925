import type { Decision } from './decision';
import type { RuleSet } from './definitions';
import type { Happening, Involved } from './happenings';
import type { Place, UnitId } from './words';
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
  /** While above 0, consequences wait in `later`. */
  holds: number;
  later: (() => Flow)[];
  inUncheckedOutbreak: boolean;
}

export function openGame(world: World, rules: RuleSet): Game {
  const game: Game = {
    world,
    rules,
    witness: null,
    byId: new Map(),
    byKind: new Map(),
    byPlace: new Map(),
    holds: 0,
    later: [],
    inUncheckedOutbreak: false,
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
  game.byKind = byKind;
  game.byPlace = byPlace;
}

export function file<Item>(index: Map<string, Item[]>, key: string, item: Item): void {
  const items = index.get(key);
  if (items) items.push(item);
  else index.set(key, [item]);
}
