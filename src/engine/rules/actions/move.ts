import { batchOf } from '../../kernel/batch';
import { announce, askAll, askFirst, isHeard } from '../../kernel/dispatch';
import type { Game } from '../../kernel/game';
import { type Refusal, refuse } from '../../kernel/refusal';
import { inward, isStart, trackOf } from '../board/geography';
import { placeName } from '../board/map';
import { mountOf, withRiders } from '../board/riding';
import { placesInReach, reachOf, routeTo, walk } from '../board/route';
import { cannotPay, FREE } from '../cost';
import type { Cost } from '../definitions';
import { isAwake, isFighter, isRefugees } from '../roles';
import { hasFoes, nameOf, unitById } from '../units';
import type { Place } from '../words';
import type { Unit } from '../world';
import type { ActionRule } from './action-rule';
import { actionOrMovement, cannotAct, inActionPhase, isHeldByChaos, notUp, withUnit, wrongPhase } from './actors';

/** A unit moves or rides once in the PRFN phase. */
export function noteMove(game: Game, unit: Unit): void {
  if (!inActionPhase(game)) unit.thisRound.movedInPrfn = true;
}

const movesInPrfn = (game: Game, unit: Unit): boolean => isRefugees(unit) || !!askFirst(game, 'escort', unit);

function cannotMoveInPrfn(game: Game, unit: Unit): Refusal | null {
  const rule = isRefugees(unit) ? 'prfn.refugees' : 'prfn.escorts';
  if (!movesInPrfn(game, unit)) return notUp(game, unit) ?? wrongPhase(game);
  return unit.thisRound.movedInPrfn ? refuse(rule, 'This unit has had its move in this phase.') : null;
}

/** Why a unit cannot move anywhere now. */
export function cannotMove(game: Game, unit: Unit): Refusal | null {
  const grounded = askFirst(game, 'grounded', unit);
  if (grounded) return grounded;
  const mount = mountOf(game, unit);
  if (mount)
    return refuse(mount.is, `${nameOf(game, unit)} goes where ${nameOf(game, mount)} goes, until dismounting.`);
  if (isRefugees(unit) && !trackOf(unit.at)) {
    return refuse('refugees.arrive', 'Refugees who have reached town do not move again.');
  }
  if (!inActionPhase(game)) return cannotMoveInPrfn(game, unit);
  if (isRefugees(unit)) return null;
  if (unit.defiant)
    return refuse('action.defiant', 'Defiant Civilians will not leave until their Village is attacked.');
  return cannotAct(game, unit);
}

function cannotGo(game: Game, unit: Unit, to: Place): Refusal | null {
  const { path, refusal } = routeTo(game, unit, to);
  if (inActionPhase(game)) return refusal;
  if (isRefugees(unit) && to !== inward(unit.at)) {
    return refuse('prfn.refugees', 'A Refugee Movement takes them 1 space toward Town Center.');
  }
  return path.length > 1 ? refuse('prfn.escorts', 'The free move is 1 space.') : refusal;
}

const stepsOf = (game: Game, unit: Unit): number => (inActionPhase(game) ? reachOf(game, unit) : 1);

const usualCost = (game: Game, unit: Unit): Cost =>
  inActionPhase(game) || isRefugees(unit) ? actionOrMovement(game, unit) : FREE;

export const costToMove = (game: Game, unit: Unit, to: Place): Cost =>
  askFirst(game, 'freeMove', { unit, to }) ? FREE : usualCost(game, unit);

const canSetOut = (game: Game, unit: Unit): boolean =>
  (isFighter(unit) || isRefugees(unit)) &&
  isAwake(unit) &&
  (inActionPhase(game) || movesInPrfn(game, unit)) &&
  !cannotMove(game, unit) &&
  (isHeard(game, 'freeMove') || !cannotPay(game, usualCost(game, unit), 'action.move'));

export const move: ActionRule<'move'> = {
  rule: 'action.move',
  fields: { unit: 'id', to: 'id' },
  candidates: (game) =>
    game.world.units
      .filter((unit) => canSetOut(game, unit))
      .map((unit) =>
        batchOf(placesInReach(game, unit, stepsOf(game, unit)), (to) => ({ type: 'move', unit: unit.id, to })),
      ),
  check: (game, action) =>
    withUnit(game, action.unit, (unit) => cannotMove(game, unit) ?? cannotGo(game, unit, action.to)),
  cost: (game, action) => costToMove(game, unitById(game, action.unit), action.to),
  preview(game, { unit: id, to }) {
    const unit = unitById(game, id);
    const stuck = isFighter(unit) && isHeldByChaos(game, unit, to);
    return {
      title: `${hasFoes(game, to) && !isStart(to) ? 'Attack at' : 'Go to'} ${placeName(to)}`,
      warnings: [
        stuck && `On Chaos, ${nameOf(game, unit)} cannot act again until order is restored.`,
        ...askAll(game, 'inVain', { units: withRiders(game, [unit]).filter(isFighter), place: to }),
      ],
    };
  },
  *perform(game, action) {
    const unit = unitById(game, action.unit);
    const rule = inActionPhase(game) ? 'action.move' : isRefugees(unit) ? 'prfn.refugees' : 'prfn.escorts';
    noteMove(game, unit);
    yield* walk(game, unit, routeTo(game, unit, action.to).path, rule);
    yield* announce(game, 'moved', unit);
  },
};
