import { askFirst } from '../../kernel/dispatch';
import type { Game } from '../../kernel/game';
import { type Refusal, type RuleId, refuse } from '../../kernel/refusal';
import { placeName } from '../board/map';
import { hasChaos } from '../board/markers';
import { fightersAwake } from '../combat/hits';
import type { Cost } from '../definitions';
import { isFighter, isInPlay, isRefugees, isVillagers } from '../roles';
import { nameOf, unitById } from '../units';
import type { Place, UnitId } from '../words';
import type { Unit } from '../world';

export const inActionPhase = (game: Game): boolean => game.world.phase === 'action' || !!game.world.thisPhase.interlude;

export const wrongPhase = (game: Game, rule: RuleId = 'round.sequence'): Refusal | null =>
  inActionPhase(game) ? null : refuse(rule, 'That has to wait for the Action Phase.');

/** Checks an action on the unit that it names, if there is one in play. */
export function withUnit(game: Game, id: UnitId, check: (unit: Unit) => Refusal | null): Refusal | null {
  const unit = game.byId.get(id);
  return unit && isInPlay(unit) ? check(unit) : refuse('action.unknown', 'That unit is not in play.');
}

/** Why a unit is not a fighter who is awake. */
export function notUp(game: Game, unit: Unit): Refusal | null {
  if (unit.coma) return refuse('action.chaos', `${nameOf(game, unit)} cannot act in a coma. A Heal ends it.`);
  if (isFighter(unit)) return askFirst(game, 'distracted', unit) ?? null;
  if (isRefugees(unit)) return refuse('refugees.move', 'Refugees can only move.');
  if (isVillagers(unit)) return refuse('action.defiant', 'Villagers stay at home until Zeds drive them out.');
  return askFirst(game, 'unfit', unit) ?? refuse('action.pay', 'Only your own units take Actions.');
}

export const isHeldByChaos = (game: Game, unit: Unit, place: Place): boolean =>
  hasChaos(game, place) && (askFirst(game, 'bravesChaos', unit) ?? 'passes') === 'passes';

export function cannotAct(game: Game, unit: Unit): Refusal | null {
  const refusal = notUp(game, unit) ?? wrongPhase(game);
  if (refusal || !isHeldByChaos(game, unit, unit.at)) return refusal;
  return refuse(
    'action.chaos',
    `Chaos at ${placeName(unit.at)} keeps ${nameOf(game, unit)} from acting until order is restored.`,
  );
}

/** The fighters to consider for an Action Phase action. */
export const actors = (game: Game): Unit[] => (inActionPhase(game) ? fightersAwake(game) : []);

export const oneAction = (game: Game, { unit }: { unit: UnitId }): Cost => ({ actions: 1, unit: unitById(game, unit) });

/** 1 Action, or in the PRFN phase 1 Refugee Movement. */
export const actionOrMovement = (game: Game, unit: Unit): Cost =>
  inActionPhase(game) ? { actions: 1, unit } : { refugeeMoves: 1 };
