import { inward, trackOf } from '../board/geography';
import { placesInReach, reachOf, routeTo, walk } from '../board/route';
import type { Action } from '../core/action';
import { cannotPay, FREE } from '../core/cost';
import type { ActionRule, Cost } from '../core/definitions';
import type { Game } from '../core/game';
import { askFirst, isHeard } from '../core/listeners';
import type { RoleTest } from '../core/roles';
import { isAwake, isFighter, isRefugees } from '../core/roles';
import { unitById, withRole } from '../core/units';
import type { Place, Refusal } from '../core/words';
import { refuse } from '../core/words';
import type { Unit } from '../core/world';
import { actionOrMovement, cannotAct, inActionPhase, notUp, withUnit, wrongPhase } from './actors';

const hasMoved = (unit: Unit): boolean => unit.thisRound.includes('prfn-move');

/** A unit moves or rides once in the PRFN phase. */
export function noteMove(game: Game, unit: Unit): void {
  if (!inActionPhase(game)) unit.thisRound.push('prfn-move');
}

const movesInPrfn = (game: Game, unit: Unit): boolean => isRefugees(unit) || !!askFirst(game, 'escort', unit);

function cannotMoveInPrfn(game: Game, unit: Unit): Refusal | null {
  const rule = isRefugees(unit) ? 'prfn.refugees' : 'prfn.escorts';
  if (!movesInPrfn(game, unit)) return notUp(game, unit) ?? wrongPhase(game);
  return hasMoved(unit) ? refuse(rule, 'This unit has had its move in this phase.') : null;
}

/** Why a unit cannot move anywhere now. */
export function cannotMove(game: Game, unit: Unit): Refusal | null {
  const grounded = askFirst(game, 'grounded', unit);
  if (grounded) return grounded;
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

const costToMove = (game: Game, unit: Unit): Cost =>
  inActionPhase(game) || isRefugees(unit) ? actionOrMovement(game, unit) : FREE;

const isWalker: RoleTest = (unit) => isFighter(unit) || isRefugees(unit);

const canSetOut = (game: Game, unit: Unit): boolean =>
  isAwake(unit) &&
  (inActionPhase(game) || movesInPrfn(game, unit)) &&
  !cannotMove(game, unit) &&
  !cannotPay(game, costToMove(game, unit), 'action.move');

const moveTo = (to: Place, unit: Unit): Action => ({ type: 'move', unit: unit.id, to });

export const move: ActionRule<'move'> = {
  rule: 'action.move',
  takes: 'action-after-prfn',
  candidates(game, list) {
    const anyWalker = inActionPhase(game) || isHeard(game, 'escort');
    for (const unit of withRole(game, anyWalker ? isWalker : isRefugees)) {
      if (canSetOut(game, unit)) list.addFor(unit, placesInReach(game, unit, stepsOf(game, unit)), moveTo);
    }
  },
  check: (game, action) =>
    withUnit(game, action.unit, (unit) => cannotMove(game, unit) ?? cannotGo(game, unit, action.to)),
  cost: (game, action) => costToMove(game, unitById(game, action.unit)),
  *perform(game, action) {
    const unit = unitById(game, action.unit);
    const rule = inActionPhase(game) ? 'action.move' : isRefugees(unit) ? 'prfn.refugees' : 'prfn.escorts';
    noteMove(game, unit);
    yield* walk(game, unit, routeTo(game, unit, action.to).path, rule);
  },
};
