import type { Action } from '../../kernel/action';
import { askFirst } from '../../kernel/dispatch';
import type { Flow, Game } from '../../kernel/game';
import type { RuleId } from '../../kernel/refusal';
import { cannotAct } from '../../rules/actions/actors';
import { costOf, isOpen, perform } from '../../rules/actions/perform';
import { mapSpaces, roomsOf } from '../../rules/board/geography';
import { bulletsFor, chooseShot, fire, targetsOf } from '../../rules/combat/gunfire';
import { cannotPay, pay } from '../../rules/cost';
import { chooseSpace, chooseUnit } from '../../rules/questions';
import { nameOf, unitById } from '../../rules/units';
import type { Place, UnitId } from '../../rules/words';
import type { Unit } from '../../rules/world';

const tripOf = (game: Game, unit: Unit, to: Place, passengers: readonly UnitId[]): Action =>
  askFirst(game, 'wayTo', { unit, to, passengers }) ?? { type: 'move', unit: unit.id, to };

/** Where a Move Action that costs nothing could take a unit. */
export const freeDestinations = (game: Game, unit: Unit, passengers: readonly UnitId[] = []): Place[] =>
  [...mapSpaces(game), ...roomsOf(game)].filter((to) => isOpen(game, tripOf(game, unit, to, passengers)));

export const hasFreeShot = (game: Game, unit: Unit): boolean =>
  !cannotAct(game, unit) &&
  targetsOf(game, unit).length > 0 &&
  !cannotPay(game, bulletsFor(game, unit), 'action.shoot');

function* pickPassengers(game: Game, unit: Unit, rule: RuleId): Flow<UnitId[]> {
  const picked: UnitId[] = [];
  const willing = () =>
    (askFirst(game, 'riders', { unit, picked }) ?? [])
      .filter((rider) => !rider.refusal && !rider.boarding && !picked.includes(rider.unit))
      .filter((rider) => freeDestinations(game, unit, [...picked, rider.unit]).length > 0)
      .map((rider) => unitById(game, rider.unit));
  for (;;) {
    const rider = yield* chooseUnit(
      game,
      { rule, prompt: 'Who rides along?', pass: 'Nobody', space: unit.at },
      willing,
    );
    if (!rider) return picked;
    picked.push(rider.id);
  }
}

export function* moveForFree(game: Game, unit: Unit, rule: RuleId): Flow {
  const passengers = yield* pickPassengers(game, unit, rule);
  const question = { rule, prompt: `Where does ${nameOf(game, unit)} go?`, unit: unit.id };
  const to = yield* chooseSpace(game, question, () => freeDestinations(game, unit, passengers));
  if (!to) return;
  const trip = tripOf(game, unit, to, passengers);
  // The Action is given only to be spent at once.
  if (costOf(game, trip).actions) unit.granted++;
  yield* perform(game, trip);
}

export function* shootForFree(game: Game, unit: Unit, rule: RuleId): Flow {
  const shot = yield* chooseShot(game, unit, rule);
  pay(game, bulletsFor(game, unit), rule);
  yield* fire(game, shot);
}
