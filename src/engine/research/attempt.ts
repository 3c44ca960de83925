import { actors, cannotAct, oneAction, withUnit } from '../actions/actors';
import { cannotPay } from '../core/cost';
import type { ActionRule } from '../core/definitions';
import { rollFor } from '../core/dice';
import type { Flow, Game } from '../core/game';
import { askTotal } from '../core/listeners';
import { spendSupplies } from '../core/resources';
import { fightersAt, hasTrait, unitById } from '../core/units';
import { isUsed, markUsed } from '../core/uses';
import type { Refusal } from '../core/words';
import { refuse } from '../core/words';
import type { Unit } from '../core/world';
import { currentResearch, hasResearchLeft, NO_RESEARCH_LEFT, revealResearch } from './progress';

const rule = 'research.action';

export const hasSucceeded = (game: Game): boolean => isUsed(game, 'round', rule);

/** Why no Research Action can be taken now, whoever takes it. */
export function researchIsOver(game: Game): string | false {
  if (!hasResearchLeft(game)) return NO_RESEARCH_LEFT;
  return hasSucceeded(game) && 'Research succeeds only once a round.';
}

export const canAffordResearch = (game: Game, extraSupplies = 0): boolean =>
  !researchIsOver(game) && !cannotPay(game, { supplies: currentResearch(game).supplyCost + extraSupplies }, rule);

export const researcher = (game: Game): Unit | undefined => fightersAt(game, 'laboratory')[0];

function* attempt(game: Game, scientist?: Unit): Flow {
  const needs = currentResearch(game).target - (scientist ? askTotal(game, 'researchBonus', scientist) : 0);
  const spec = { rule, purpose: 'Research', needs, success: 'A result', failure: 'Nothing yet' };
  if (!(yield* rollFor(game, { ...spec, unit: scientist }))) return;
  markUsed(game, 'round', rule);
  yield* revealResearch(game, rule);
}

/** A Research Action that costs only the current card's Supplies. */
export function* freeResearch(game: Game, scientist?: Unit): Flow {
  spendSupplies(game, currentResearch(game).supplyCost, rule);
  yield* attempt(game, scientist);
}

function cannotResearch(game: Game, unit: Unit): Refusal | null {
  const problem = unit.at === 'laboratory' ? researchIsOver(game) : 'Research takes a Scientist in the Laboratory.';
  return problem ? refuse(rule, problem) : null;
}

export const researchAction: ActionRule<'research'> = {
  rule,
  takes: 'action',
  candidates(game, list) {
    const scientists = actors(game).filter((unit) => hasTrait(game, unit, 'scientist'));
    list.add(scientists, (unit) => ({ type: 'research', unit: unit.id }));
  },
  check: (game, action) => withUnit(game, action.unit, (unit) => cannotAct(game, unit) ?? cannotResearch(game, unit)),
  cost: (game, action) => ({ ...oneAction(game, action), supplies: currentResearch(game).supplyCost }),
  perform: (game, action) => attempt(game, unitById(game, action.unit)),
  offer: () => ({ label: 'Research', icon: 'microscope' }),
};
