import type { ActionOf } from '../../kernel/action';
import { batchOf } from '../../kernel/batch';
import { askAll, askFirst } from '../../kernel/dispatch';
import type { Game } from '../../kernel/game';
import { must } from '../../kernel/lists';
import { type Refusal, refuse } from '../../kernel/refusal';
import type { ActionRule } from '../../rules/actions/action-rule';
import { actionOrMovement } from '../../rules/actions/actors';
import { noteMove } from '../../rules/actions/move';
import { pathBetween } from '../../rules/board/geography';
import { placeName } from '../../rules/board/map';
import { shift } from '../../rules/board/movement';
import { cannotPay } from '../../rules/cost';
import { fightersAt, hasZeds, unitById, unitsAt } from '../../rules/units';
import type { Place, UnitId } from '../../rules/words';
import type { Unit } from '../../rules/world';
import { cannotRun, spacesAhead } from './line';
import { cannotCarry, cannotSetDown, parties, refugeesAboard } from './passengers';
import { collectBonus } from './stations';
import { pinned, trainCost, trainInDanger, trainsInPlay, turn, withTrain } from './train';

const passengersOf = (game: Game, action: ActionOf<'move-train'>): Unit[] =>
  (action.passengers ?? []).map((id) => unitById(game, id));

const intoDanger = (game: Game, train: Unit, to: Place): Refusal | null =>
  hasZeds(game, to) && refugeesAboard(game, train)
    ? refuse('train.refugees', `A train with Refugees aboard cannot enter the Zeds at ${placeName(to)}.`)
    : null;

export const runOf = ({ id: train }: Unit, to: Place, party: UnitId[]): ActionOf<'move-train'> =>
  party.length > 0 ? { type: 'move-train', train, to, passengers: party } : { type: 'move-train', train, to };

export const moveTrain: ActionRule<'move-train'> = {
  rule: 'train.cost',
  ownsCost: true,
  fields: { train: 'id', to: 'id', passengers: 'optional ids' },
  *candidates(game) {
    for (const train of trainsInPlay(game)) {
      if (cannotPay(game, actionOrMovement(game, train), 'train.cost')) continue;
      const groups = parties(game, train);
      for (const to of spacesAhead(train)) yield batchOf(groups, (party) => runOf(train, to, party));
    }
  },
  check: (game, action) =>
    withTrain(
      game,
      action.train,
      (train) =>
        pinned(game, train) ??
        cannotRun(game, train, action.to) ??
        cannotCarry(game, train, action.passengers ?? []) ??
        intoDanger(game, train, action.to) ??
        cannotSetDown(game, passengersOf(game, action), action.to) ??
        askFirst(game, 'grounded', train) ??
        askFirst(game, 'offLimits', { unit: train, place: action.to }) ??
        null,
    ),
  cost: trainCost,
  preview(game, { train, to, passengers = [] }) {
    const guarded = passengers.length + fightersAt(game, to).length > 0;
    const inVain = askAll(game, 'inVain', { units: passengers.map((id) => unitById(game, id)), place: to });
    return {
      title: `Go to ${placeName(to)}`,
      warnings: [trainInDanger(game, unitById(game, train), to, guarded), ...inVain],
    };
  },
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
