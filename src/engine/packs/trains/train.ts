import type { Game } from '../../kernel/game';
import { type Refusal, type RuleId, refuse } from '../../kernel/refusal';
import { tell } from '../../kernel/report';
import { actionOrMovement } from '../../rules/actions/actors';
import { outward } from '../../rules/board/geography';
import { placeName } from '../../rules/board/map';
import type { Cost, UnitKind } from '../../rules/definitions';
import { isInPlay, isVehicle } from '../../rules/roles';
import { hasZeds, inPlay, nameOf, unitById } from '../../rules/units';
import type { Place, Track, UnitId } from '../../rules/words';
import type { Unit } from '../../rules/world';

export type TrainSide = 'departure' | 'arrival';

declare module '../../rules/world' {
  interface Unit {
    /** Trains only. */
    side?: TrainSide;
  }

  interface UnitPlaceNotes {
    /** The train that these Refugees have boarded. */
    aboard?: UnitId;
  }
}

declare module '../../kernel/action' {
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

export const lineOf = (train: Pick<Unit, 'is'>): readonly Track[] => LINES[train.is] ?? [];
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
    singular: true,
    label: 'Freight train',
    level: 2,
    strength: [0, 0],
    hits: [0, 0],
    move: 0,
    traits: ['vehicle'],
    abilities: [],
    summary: `A freight train on the ${sayLine({ is: id })} tracks. It runs any distance the way its side shows, carries 2 Player units or 1 Refugees unit, earns a bonus at Stations on its Departure side, and gives defenders 1 more Terrain shift. Zeds wreck it when they leave its space for town.`,
  }),
);

export const trainsInPlay = (game: Game): Unit[] => inPlay(game, isVehicle);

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

export function trainInDanger(game: Game, train: Unit, at: Place, guarded: boolean): string | false {
  const name = nameOf(game, train);
  if (hasZeds(game, at)) return `Zeds at ${placeName(at)} pin ${name}, and wreck it when they move on.`;
  const next = outward(at);
  return (
    !guarded &&
    !!next &&
    hasZeds(game, next) &&
    `Zeds are 1 space from ${name}. Unguarded, it will be pinned, then wrecked.`
  );
}
