import type { Game } from '../../kernel/game';
import { type Refusal, refuse } from '../../kernel/refusal';
import { ImpossiblePosition, type Position } from '../../rules/position';
import { isVehicle } from '../../rules/roles';
import { nameOf, unitById } from '../../rules/units';
import type { UnitId } from '../../rules/words';
import { boardTrain } from './boarding';
import { isOnLine } from './line';
import { type TrainSide, trainsInPlay } from './train';

declare module '../../rules/position' {
  interface PlacedUnit {
    side?: TrainSide;
    aboard?: UnitId;
  }

  interface UnitSummary {
    side?: TrainSide;
  }
}

export const SIDES = ['departure', 'arrival'] as const;

export function placeTrains(game: Game, { units = {} }: Position): void {
  for (const [id, { side }] of Object.entries(units)) {
    const unit = unitById(game, id);
    if (isVehicle(unit) || side) unit.side = side ?? 'departure';
  }
  for (const [unit, { aboard: train }] of Object.entries(units)) {
    if (!train) continue;
    const refusal = boardTrain.check(game, { type: 'board-train', train, unit });
    if (refusal) throw new ImpossiblePosition(`"${unit}" cannot be aboard "${train}". ${refusal.message}`);
    unitById(game, unit).whileHere.aboard = train;
  }
}

export function* trainProblems({ world }: Game): Generator<string> {
  for (const unit of world.units) {
    if (isVehicle(unit) ? !SIDES.some((side) => side === unit.side) : unit.side !== undefined)
      yield `"${unit.id}": trains, and only trains, have a side.`;
    if (isVehicle(unit) && unit.at !== 'gone' && !isOnLine(unit, unit.at))
      yield `"${unit.id}" cannot be at "${unit.at}": that is off its line.`;
  }
}

export const trainDoubts = (game: Game): Refusal[] =>
  trainsInPlay(game)
    .filter(({ side, at }) => side === 'arrival' && at === 'center')
    .map((train) =>
      refuse('train.center', `${nameOf(game, train)} at Town Center: it would have turned to Departure.`),
    );
