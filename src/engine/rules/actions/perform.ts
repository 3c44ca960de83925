import type { Action, ActionOf, ActionType } from '../../kernel/action';
import { unbatched } from '../../kernel/batch';
import type { Flow, Game } from '../../kernel/game';
import { must } from '../../kernel/lists';
import { type Refusal, refuse } from '../../kernel/refusal';
import { cannotPay, FREE, pay } from '../cost';
import type { Cost } from '../definitions';
import { actionsLeft } from '../resources';
import type { ActionRule } from './action-rule';

const ruleFor = <Type extends ActionType>(game: Game, type: Type): ActionRule<Type> | undefined =>
  game.rules.actions[type];

export const costOf = <Type extends ActionType>(game: Game, action: ActionOf<Type> & { type: Type }): Cost =>
  ruleFor<Type>(game, action.type)?.cost?.(game, action) ?? FREE;

export const isAnyTime = <Type extends ActionType>(game: Game, action: ActionOf<Type> & { type: Type }): boolean =>
  ruleFor<Type>(game, action.type)?.anyTime?.(game, action) ?? false;

export const offerFor = <Type extends ActionType>(game: Game, action: ActionOf<Type> & { type: Type }) =>
  ruleFor<Type>(game, action.type)?.offer?.(game, action);

export const previewFor = <Type extends ActionType>(game: Game, action: ActionOf<Type> & { type: Type }) =>
  ruleFor<Type>(game, action.type)?.preview?.(game, action) ?? {};

/** Whether an action would be allowed if it cost nothing. */
export const isOpen = <Type extends ActionType>(game: Game, action: ActionOf<Type> & { type: Type }): boolean =>
  ruleFor<Type>(game, action.type)?.check(game, action) === null;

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

const hasAction = ({ world }: Game): boolean =>
  world.phase === 'action' && (actionsLeft(world) > 0 || world.units.some((unit) => unit.granted > 0));

/** The types of which some action may be legal. With a decision open, those are the any-time plays. */
export function rulesInReach(game: Game, deciding: boolean) {
  const canAct = !deciding && hasAction(game);
  return game.rules.actionList.filter((rule) => (deciding ? rule.anyTime : canAct || !rule.takesAction));
}

export function hasSomethingToMove(game: Game): boolean {
  for (const rule of rulesInReach(game, false).filter(({ idle }) => !idle?.(game))) {
    for (const action of unbatched<Action>(rule.candidates(game))) if (!refusalOf(game, action)) return true;
  }
  return false;
}
