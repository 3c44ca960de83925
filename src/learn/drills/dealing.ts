import {
  type Chance,
  type GameState,
  lineOf,
  must,
  type Place,
  type PlacedUnit,
  type Position,
  randomBelow,
  type Setup,
  SURFACE_TRACKS,
  scenarioGame,
  shuffled,
  type Track,
  type UnitId,
} from '../../engine/app';

const setupOf = (seed: number): Setup => ({ level: 2, modules: ['trains', 'rumors'], seed });

export const layOut = (chance: Chance, position: Position, dice?: number[]): GameState =>
  scenarioGame({
    setup: setupOf(randomBelow(chance, 2 ** 30)),
    position: { actions: 4, supplies: 4, ammo: 4, infection: 5, ...position },
    dice,
  });

const { zedBag, spareCivilians } = scenarioGame({ setup: setupOf(1), position: {} }).world;

export const TRAINS = ['wh-cargo', 'express-bv'];

/** Heroes and heroic Civilians whose own cards bend no rule that a drill asks about. */
export const FINDERS = ['sheriff-hunt', 'deputy-schmidt', 'mr-johnson', 'farmingdale-furies', 'riot-police'];

export const between = (chance: Chance, least: number, most: number) => least + randomBelow(chance, most - least + 1);

export const oneOf = <const Item>(chance: Chance, items: readonly Item[]): Item =>
  must(items[randomBelow(chance, items.length)], 'something to pick');

export const someOf = <Item>(chance: Chance, items: readonly Item[], many: number): Item[] =>
  shuffled(chance, items).slice(0, many);

/** Counted on past both ends: -1 is Town Center, and 7 the Start space. */
export const spaceOf = (track: Track, number: number): Place =>
  number < 0 ? 'center' : `${track}-${number > 6 ? 'start' : number}`;

export const anyTrack = (chance: Chance): Track => oneOf(chance, SURFACE_TRACKS);

export const trainOn = (track: Track): UnitId =>
  must(
    TRAINS.find((is) => lineOf({ is }).includes(track)),
    'a train',
  );

export const zed = (chance: Chance, at: Place): PlacedUnit => ({ is: 'zed', at, strength: [...oneOf(chance, zedBag)] });

export const civilians = (chance: Chance, at: Place): PlacedUnit => ({
  is: 'civilians',
  at,
  strength: [...oneOf(chance, spareCivilians)],
});

/** Units by the ids of their kinds, all on one space. */
export const standing = (chance: Chance, ids: readonly UnitId[], at: Place): Record<UnitId, PlacedUnit> =>
  Object.fromEntries(ids.map((id) => [id, id === 'civilians' ? civilians(chance, at) : { at }]));

/** Zeds far out on another track, which have no part in the answer. */
export function strays(chance: Chance, track: Track): Record<UnitId, PlacedUnit> {
  const others = SURFACE_TRACKS.filter((other) => other !== track);
  return { strays: zed(chance, spaceOf(oneOf(chance, others), between(chance, 6, 7))) };
}

export const inPhase = (prfn: boolean): Position => (prfn ? { phase: 'prfn', refugeeMoves: 4 } : {});

export const sayPhase = (prfn: boolean) => (prfn ? 'It is the PRFN phase.' : 'It is the Action Phase.');

/** Ending the phase of this position activates the track. */
export const beforeZeds = (track: Track): Position => ({ phase: 'prfn', event: { zeds: [track], actions: 1 } });
