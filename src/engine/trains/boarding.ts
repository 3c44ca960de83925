import { actionOrMovement, withUnit } from '../actions/actors';
import type { ActionRule } from '../core/definitions';
import type { Game } from '../core/game';
import { must, removeOne } from '../core/lists';
import { tell } from '../core/report';
import { isRefugees, isVillagers } from '../core/roles';
import { nameOf, unitById, unitsAt, withRole } from '../core/units';
import type { Refusal } from '../core/words';
import { refuse } from '../core/words';
import type { Unit } from '../core/world';
import { cannotRide, refugeesAboard, trainBoardedBy } from './passengers';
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
  takes: 'action-after-prfn',
  candidates(game, list) {
    for (const train of trainsInPlay(game)) {
      const waiting = unitsAt(game, train.at).filter((unit) => isRefugees(unit) && !trainBoardedBy(game, unit));
      list.add(waiting, (unit) => ({ type: 'board-train', train: train.id, unit: unit.id }));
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
    refugees.whileHere.push(train.id);
    tell(game, rule, `${nameOf(game, refugees)} board ${nameOf(game, train)}.`, [refugees, train]);
  },
  offer: (game, action) => ({ label: `Board ${nameOf(game, unitById(game, action.train))}`, icon: 'steam-locomotive' }),
};

export const leaveTrain: ActionRule<'leave-train'> = {
  rule,
  candidates(game, list) {
    const aboard = withRole(game, isRefugees).filter((unit) => trainBoardedBy(game, unit));
    list.add(aboard, (unit) => ({ type: 'leave-train', unit: unit.id }));
  },
  check: (game, action) =>
    withUnit(game, action.unit, (unit) =>
      trainBoardedBy(game, unit) ? null : refuse(rule, 'This unit is not aboard a train.'),
    ),
  *perform(game, action) {
    const refugees = unitById(game, action.unit);
    removeOne(refugees.whileHere, must(trainBoardedBy(game, refugees), 'their train').id);
    tell(game, rule, `${nameOf(game, refugees)} get off the train.`, [refugees]);
  },
  offer: () => ({ label: 'Get off the train', icon: 'exit-door' }),
  idle: (game) => game.world.refugeeMoves === 0,
};
