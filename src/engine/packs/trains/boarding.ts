import type { Action } from '../../kernel/action';
import type { Game } from '../../kernel/game';
import { unique } from '../../kernel/lists';
import { type Refusal, refuse } from '../../kernel/refusal';
import { tell } from '../../kernel/report';
import type { ActionRule } from '../../rules/actions/action-rule';
import { actionOrMovement, withUnit } from '../../rules/actions/actors';
import { refusalOf } from '../../rules/actions/perform';
import { isRefugees, isVillagers } from '../../rules/roles';
import { inPlay, nameOf, unitById, unitsAt } from '../../rules/units';
import type { Rider } from '../../rules/view';
import type { UnitId } from '../../rules/words';
import type { Unit } from '../../rules/world';
import { cannotCarry, cannotRide, refugeesAboard, trainBoardedBy } from './passengers';
import { trainCost, trainsInPlay, withTrain } from './train';

const rule = 'train.refugees';

function cannotBoard(game: Game, train: Unit, unit: Unit): Refusal | null {
  if (isVillagers(unit)) return cannotRide(game, train, unit);
  if (!isRefugees(unit)) return refuse(rule, 'Only Refugees pay to board. Player units join a move for free.');
  if (unit.at !== train.at) return refuse('train.passengers', "Refugees board on the train's own space.");
  if (trainBoardedBy(game, unit)) return refuse(rule, 'These Refugees are already aboard.');
  return refugeesAboard(game, train) ? refuse('train.passengers', 'A train carries only 1 Refugees unit.') : null;
}

export const boardTrain: ActionRule<'board-train'> = {
  rule,
  ownsCost: true,
  fields: { train: 'id', unit: 'id' },
  *candidates(game) {
    for (const train of trainsInPlay(game)) {
      const waiting = unitsAt(game, train.at).filter((unit) => isRefugees(unit) && !trainBoardedBy(game, unit));
      for (const unit of waiting) yield { type: 'board-train', train: train.id, unit: unit.id };
    }
  },
  check: (game, action) =>
    withTrain(game, action.train, (train) => withUnit(game, action.unit, (unit) => cannotBoard(game, train, unit))),
  cost(game, action) {
    const refugees = unitById(game, action.unit);
    return refugees.granted > 0 ? actionOrMovement(game, refugees) : trainCost(game, action);
  },
  *perform(game, action) {
    const [refugees, train] = [unitById(game, action.unit), unitById(game, action.train)];
    refugees.whileHere.aboard = train.id;
    tell(game, rule, `${nameOf(game, refugees)} board ${nameOf(game, train)}.`, [refugees, train]);
  },
  offer: (game, action) => ({ label: `Board ${nameOf(game, unitById(game, action.train))}`, icon: 'steam-locomotive' }),
};

/** How a unit on a train's space gets on, or why it cannot. */
export function riderOf(game: Game, train: Unit, unit: Unit, picked: readonly UnitId[]): Rider {
  if (!isRefugees(unit)) {
    const refusal = cannotRide(game, train, unit) ?? cannotCarry(game, train, unique([...picked, unit.id]));
    return { unit: unit.id, refusal };
  }
  const boarding: Action = { type: 'board-train', train: train.id, unit: unit.id };
  return { unit: unit.id, boarding, refusal: refusalOf(game, boarding) };
}

export const leaveTrain: ActionRule<'leave-train'> = {
  rule,
  fields: { unit: 'id' },
  candidates: (game) =>
    inPlay(game, (unit) => isRefugees(unit) && !!trainBoardedBy(game, unit)).map((unit) => ({
      type: 'leave-train',
      unit: unit.id,
    })),
  check: (game, action) =>
    withUnit(game, action.unit, (unit) =>
      trainBoardedBy(game, unit) ? null : refuse(rule, 'This unit is not aboard a train.'),
    ),
  *perform(game, action) {
    const refugees = unitById(game, action.unit);
    delete refugees.whileHere.aboard;
    tell(game, rule, `${nameOf(game, refugees)} get off the train.`, [refugees]);
  },
  offer: () => ({ label: 'Get off the train', icon: 'exit-door' }),
  idle: (game) => game.world.refugeeMoves === 0,
};
