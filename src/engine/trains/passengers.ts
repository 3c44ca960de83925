import { placeName } from '../board/map';
import { noRoom, roomFor } from '../board/stacking';
import type { Game } from '../core/game';
import { gather } from '../core/lists';
import { isFighter, isRefugees, isVehicle, isVillagers } from '../core/roles';
import { fightersAt, hasTrait, nameOf, unitsAt } from '../core/units';
import type { Place, Refusal, UnitId } from '../core/words';
import { refuse } from '../core/words';
import type { Unit } from '../core/world';

const MAX_PASSENGERS = 2;

/** The train that these Refugees have boarded. */
export const trainBoardedBy = (game: Game, unit: Unit): Unit | undefined =>
  unit.whileHere.length > 0
    ? unitsAt(game, unit.at).find((train) => isVehicle(train) && unit.whileHere.includes(train.id))
    : undefined;

export const refugeesAboard = (game: Game, train: Unit): Unit | undefined =>
  unitsAt(game, train.at).find((unit) => unit.whileHere.includes(train.id));

export function cannotRide(game: Game, train: Unit, unit: Unit): Refusal | null {
  const noRide = (why: string) => refuse('train.no-ride', `${nameOf(game, unit)} cannot ride: ${why}.`);
  if (unit.at !== train.at) return refuse('train.passengers', "Passengers board on the train's own space.");
  if (isRefugees(unit))
    return refuse('train.refugees', 'Refugees board as a step of its own, then ride with the next move.');
  if (hasTrait(game, unit, 'vehicle')) return noRide('Vehicles and their drivers stay off trains');
  if (hasTrait(game, unit, 'animal')) return noRide('animals stay off Vehicles');
  if (unit.role === 'troops') return noRide('it marches');
  if (unit.defiant || isVillagers(unit)) return noRide('they will not leave their Village');
  return isFighter(unit) ? null : noRide('only your own units can');
}

export function cannotCarry(game: Game, train: Unit, ids: readonly UnitId[]): Refusal | null {
  const rule = 'train.passengers';
  if (ids.length > MAX_PASSENGERS) return refuse(rule, `A train carries at most ${MAX_PASSENGERS} Player units.`);
  if (ids.length > 1 && ids[0] === ids[1]) return refuse(rule, 'Name each passenger once.');
  for (const id of ids) {
    const unit = game.byId.get(id);
    const refusal = unit ? cannotRide(game, train, unit) : refuse(rule, 'That passenger is not in play.');
    if (refusal) return refusal;
  }
  const mixed = ids.length > 0 && refugeesAboard(game, train);
  return mixed ? refuse(rule, 'Refugees are aboard, so no Player unit can ride along.') : null;
}

export function cannotSetDown(game: Game, passengers: readonly Unit[], to: Place): Refusal | null {
  for (const unit of passengers) {
    const full =
      roomFor(game, unit, to) < passengers.length && `There is no room for the passengers at ${placeName(to)}.`;
    const problem = full || noRoom(game, unit, to)?.message;
    if (problem) return refuse('train.stacking', problem);
  }
  return null;
}

/** Every group of one or two that could ride together. */
export function parties(game: Game, train: Unit): UnitId[][] {
  const riders = fightersAt(game, train.at)
    .filter((unit) => !cannotRide(game, train, unit))
    .map((unit) => unit.id);
  return gather(riders, (first) => [
    [first],
    ...riders.slice(riders.indexOf(first) + 1).map((second) => [first, second]),
  ]);
}
