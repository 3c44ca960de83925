import type { ActionOf, ActionType } from '../core/action';
import { Candidates } from '../core/candidates';
import { cannotPay, FREE, pay } from '../core/cost';
import type { ActionRule, Cost, Lister } from '../core/definitions';
import type { Flow, Game } from '../core/game';
import { must } from '../core/lists';
import { actionsLeft } from '../core/resources';
import type { Refusal } from '../core/words';
import { refuse } from '../core/words';

const ruleFor = <Type extends ActionType>(game: Game, type: Type): ActionRule<Type> | undefined =>
  game.rules.actions[type];

export const costOf = <Type extends ActionType>(game: Game, action: ActionOf<Type> & { type: Type }): Cost =>
  ruleFor<Type>(game, action.type)?.cost?.(game, action) ?? FREE;

export const isAnyTime = <Type extends ActionType>(game: Game, action: ActionOf<Type> & { type: Type }): boolean =>
  ruleFor<Type>(game, action.type)?.anyTime?.(game, action) ?? false;

export const offerFor = <Type extends ActionType>(game: Game, action: ActionOf<Type> & { type: Type }) =>
  ruleFor<Type>(game, action.type)?.offer?.(game, action);

/** Why a well-formed action is not allowed, leaving aside any open decision. */
export function refusalOf<Type extends ActionType>(
  game: Game,
  action: ActionOf<Type> & { type: Type },
): Refusal | null {
  const rule = ruleFor<Type>(game, action.type);
  if (!rule) return refuse('modules.setup', 'That action belongs to a part of the game that is not in play.');
  const refusal = rule.check(game, action);
  if (refusal) return refusal;
  const unpaid = cannotPay(game, costOf<Type>(game, action), rule.rule);
  return unpaid && rule.ownsCost ? { ...unpaid, rule: rule.rule } : unpaid;
}

export function perform<Type extends ActionType>(game: Game, action: ActionOf<Type> & { type: Type }): Flow {
  const rule = must(ruleFor<Type>(game, action.type), action.type);
  game.signature = action.thenOwner ? action : undefined;
  pay(game, costOf<Type>(game, action), rule.rule, action);
  return rule.perform(game, action);
}

export function candidatesOf(game: Game, listers: readonly Lister[], list = new Candidates()): Candidates {
  for (const lister of listers) lister.candidates(game, list);
  return list;
}

const hasAction = ({ world }: Game): boolean => actionsLeft(world) > 0 || world.units.some((unit) => unit.granted > 0);

/** The types of which some action may be legal, with no decision open. */
export function listersInReach(game: Game): readonly Lister[] {
  const { all, prfn, noAction } = game.rules.listers;
  if (game.world.phase !== 'action') return prfn;
  return hasAction(game) ? all : noAction;
}

export const hasSomethingToMove = (game: Game): boolean =>
  listersInReach(game).some(
    (lister) => !lister.idle?.(game) && candidatesOf(game, [lister]).some((action) => !refusalOf(game, action)),
  );
