import { actionOrMovement } from '../actions/actors';
import { noteMove } from '../actions/move';
import { pathBetween } from '../board/geography';
import { placeName } from '../board/map';
import { shift } from '../board/movement';
import type { ActionOf } from '../core/action';
import { cannotPay } from '../core/cost';
import type { ActionRule } from '../core/definitions';
import type { Game } from '../core/game';
import { askFirst } from '../core/listeners';
import { must, NONE } from '../core/lists';
import { hasZeds, unitById, unitsAt } from '../core/units';
import type { Place, Refusal } from '../core/words';
import { refuse } from '../core/words';
import type { Unit } from '../core/world';
import { cannotRun, spacesAhead } from './line';
import { cannotCarry, cannotSetDown, parties, refugeesAboard } from './passengers';
import { collectBonus } from './stations';
import { pinned, trainCost, trainsInPlay, turn, withTrain } from './train';

const passengersOf = (game: Game, action: ActionOf<'move-train'>): Unit[] =>
  (action.passengers ?? NONE).map((id) => unitById(game, id));

const intoDanger = (game: Game, train: Unit, to: Place): Refusal | null =>
  hasZeds(game, to) && refugeesAboard(game, train)
    ? refuse('train.refugees', `A train with Refugees aboard cannot enter the Zeds at ${placeName(to)}.`)
    : null;

const runOf = (party: readonly Unit[], { train, to }: { train: Unit; to: Place }): ActionOf<'move-train'> =>
  party.length > 0
    ? { type: 'move-train', train: train.id, to, passengers: party.map((unit) => unit.id) }
    : { type: 'move-train', train: train.id, to };

export const moveTrain: ActionRule<'move-train'> = {
  rule: 'train.cost',
  ownsCost: true,
  takes: 'action-after-prfn',
  candidates(game, list) {
    for (const train of trainsInPlay(game)) {
      if (cannotPay(game, actionOrMovement(game, train), 'train.cost')) continue;
      const groups = parties(game, train);
      for (const to of spacesAhead(train)) list.addFor({ train, to }, groups, runOf);
    }
  },
  check: (game, action) =>
    withTrain(
      game,
      action.train,
      (train) =>
        pinned(game, train) ??
        cannotRun(game, train, action.to) ??
        cannotCarry(game, train, action.passengers ?? NONE) ??
        intoDanger(game, train, action.to) ??
        cannotSetDown(game, passengersOf(game, action), action.to) ??
        askFirst(game, 'grounded', train) ??
        null,
    ),
  cost: trainCost,
  *perform(game, action) {
    const train = unitById(game, action.train);
    const refugees = refugeesAboard(game, train);
    // In table order, so that the order in which they were named makes no difference.
    const riders = unitsAt(game, train.at).filter((unit) => unit === refugees || action.passengers?.includes(unit.id));
    const from = train.at;
    const path = must(pathBetween(from, action.to), 'the line');
    if (refugees) noteMove(game, refugees);
    shift(game, [train, ...riders], path, 'ride', riders.length > 0 ? 'train.passengers' : 'train.cost');
    if (action.to === 'center') turn(game, train, 'departure', 'train.center');
    collectBonus(game, train);
    yield* game.rules.arrive(game, riders, path.at(-2) ?? from);
  },
};
