import { askTotal } from '../../kernel/dispatch';
import type { Flow, Game } from '../../kernel/game';
import { type Refusal, refuse } from '../../kernel/refusal';
import type { ActionRule } from '../../rules/actions/action-rule';
import { actors, cannotAct, oneAction, withUnit } from '../../rules/actions/actors';
import { cannotPay } from '../../rules/cost';
import { spendSupplies } from '../../rules/resources';
import { rollFor } from '../../rules/rolls';
import { fightersAt, hasTrait, unitById } from '../../rules/units';
import type { Unit } from '../../rules/world';
import { currentResearch, hasResearchLeft, NO_RESEARCH_LEFT, revealResearch } from './progress';

const rule = 'research.action';

export const hasSucceeded = (game: Game): boolean => !!game.world.thisRound.researched;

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
  game.world.thisRound.researched = true;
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
  takesAction: true,
  harmless: true,
  fields: { unit: 'id' },
  candidates: (game) =>
    actors(game)
      .filter((unit) => hasTrait(game, unit, 'scientist'))
      .map((unit) => ({ type: 'research', unit: unit.id })),
  check: (game, action) => withUnit(game, action.unit, (unit) => cannotAct(game, unit) ?? cannotResearch(game, unit)),
  cost: (game, action) => ({ ...oneAction(game, action), supplies: currentResearch(game).supplyCost }),
  perform: (game, action) => attempt(game, unitById(game, action.unit)),
  offer: () => ({ label: 'Research', icon: 'microscope' }),
};
