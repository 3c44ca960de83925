import type { Game } from '../../kernel/game';
import { type Refusal, refuse } from '../../kernel/refusal';
import { placeName } from '../../rules/board/map';
import { mountOf } from '../../rules/board/riding';
import { noRoom, roomFor } from '../../rules/board/stacking';
import { isFighter, isRefugees, isVillagers } from '../../rules/roles';
import { fightersAt, kindOf, nameOf, unitsAt } from '../../rules/units';
import type { Place, UnitId } from '../../rules/words';
import type { Unit } from '../../rules/world';

const MAX_PASSENGERS = 2;

/** The train that these Refugees have boarded. */
export const trainBoardedBy = (game: Game, unit: Unit): Unit | undefined =>
  unitsAt(game, unit.at).find((train) => train.id === unit.whileHere.aboard);

export const refugeesAboard = (game: Game, train: Unit): Unit | undefined =>
  unitsAt(game, train.at).find((unit) => unit.whileHere.aboard === train.id);

export function whyNoRide(game: Game, unit: Unit): string | null {
  const { traits } = kindOf(game, unit);
  if (traits.includes('vehicle')) return 'Vehicles and their drivers stay off trains';
  if (traits.includes('animal')) return 'animals stay off Vehicles';
  if (mountOf(game, unit)) return 'a rider must dismount first';
  if (unit.role === 'troops') return 'it marches';
  if (unit.defiant || isVillagers(unit)) return 'they will not leave their Village';
  return isFighter(unit) ? null : 'only your own units can';
}

export function cannotRide(game: Game, train: Unit, unit: Unit): Refusal | null {
  if (unit.at !== train.at) return refuse('train.passengers', "Passengers board on the train's own space.");
  if (isRefugees(unit))
    return refuse('train.refugees', 'Refugees board as a step of its own, then ride with the next move.');
  const why = whyNoRide(game, unit);
  return why ? refuse('train.no-ride', `${nameOf(game, unit)} cannot ride: ${why}.`) : null;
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

/** Every group that could ride together: nobody, one or two. */
export function parties(game: Game, train: Unit): UnitId[][] {
  const riders = fightersAt(game, train.at)
    .filter((unit) => !whyNoRide(game, unit))
    .map(({ id }) => id);
  const groups: UnitId[][] = [[]];
  for (const [index, first] of riders.entries())
    groups.push([first], ...riders.slice(index + 1).map((next) => [first, next]));
  return groups;
}
