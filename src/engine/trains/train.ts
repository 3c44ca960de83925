import { actionOrMovement } from '../actions/actors';
import { placeName } from '../board/map';
import type { Cost, UnitKind } from '../core/definitions';
import type { Game } from '../core/game';
import { NONE } from '../core/lists';
import { tell } from '../core/report';
import { isInPlay, isVehicle } from '../core/roles';
import { hasZeds, nameOf, unitById, withRole } from '../core/units';
import type { Place, Refusal, RuleId, Track, UnitId } from '../core/words';
import { refuse } from '../core/words';
import type { Unit } from '../core/world';

export type TrainSide = 'departure' | 'arrival';

declare module '../core/world' {
  interface Unit {
    /** Trains only. */
    side?: TrainSide;
  }
}

declare module '../core/action' {
  interface ActionFields {
    'move-train': { train: UnitId; to: Place; passengers?: UnitId[] };
    'turn-train': { train: UnitId };
    'board-train': { train: UnitId; unit: UnitId };
    'leave-train': { unit: UnitId };
  }
}

const LINES: Record<string, readonly [Track, Track]> = {
  'wh-cargo': ['forest', 'highway'],
  'express-bv': ['mountain', 'suburbs'],
};

export const lineOf = (train: Pick<Unit, 'is'>): readonly Track[] => LINES[train.is] ?? NONE;
export const sayLine = (train: Pick<Unit, 'is'>): string => lineOf(train).join(' and ');

export const TRAIN_KINDS = [
  { id: 'wh-cargo', title: 'WH-Cargo' },
  { id: 'express-bv', title: 'Express-BV' },
].map(
  ({ id, title }): UnitKind => ({
    id,
    title,
    shortName: title,
    icon: 'steam-locomotive',
    role: 'vehicle',
    level: 2,
    strength: [0, 0],
    hits: [0, 0],
    move: 0,
    traits: ['vehicle'],
    abilities: [],
    summary: `A freight train on the ${sayLine({ is: id })} tracks. It runs any distance the way its side shows, carries 2 Player units or 1 Refugees unit, earns a bonus at Stations on its Departure side, and gives defenders 1 more Terrain shift. Zeds wreck it when they leave its space for town.`,
  }),
);

export const trainsInPlay = (game: Game): Unit[] => withRole(game, isVehicle).filter(isInPlay);

export function withTrain(game: Game, id: UnitId, check: (train: Unit) => Refusal | null): Refusal | null {
  const train = game.byId.get(id);
  return train && isVehicle(train) && isInPlay(train)
    ? check(train)
    : refuse('train.unit', 'That is no train in play.');
}

export const pinned = (game: Game, train: Unit): Refusal | null =>
  hasZeds(game, train.at)
    ? refuse('train.pinned', `Zeds at ${placeName(train.at)} pin the train. Drive them off first.`)
    : null;

export const trainCost = (game: Game, action: { train: UnitId }): Cost =>
  actionOrMovement(game, unitById(game, action.train));

export function turn(game: Game, train: Unit, side: TrainSide, rule: RuleId): void {
  train.side = side;
  tell(game, rule, `${nameOf(game, train)} turns to its ${side === 'arrival' ? 'Arrival' : 'Departure'} side.`, [
    train,
  ]);
}
