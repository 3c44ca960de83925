import type { Game } from '../../kernel/game';
import { type Refusal, refuse } from '../../kernel/refusal';
import { canBeHealed, heal, isHurt } from '../combat/healing';
import { unitById, unitsAt } from '../units';
import type { Unit } from '../world';
import type { ActionRule } from './action-rule';
import { oneAction, withUnit, wrongPhase } from './actors';

const rule = 'action.heal';

function cannotHeal(game: Game, unit: Unit): Refusal | null {
  if (unit.at !== 'hospital') return refuse(rule, 'Only a unit in a Hospital bed can be healed.');
  if (!isHurt(unit)) return refuse(rule, 'This unit is not hurt.');
  return canBeHealed(game, unit) ? null : refuse(rule, 'A unit is healed only once a round.');
}

export const healAction: ActionRule<'heal'> = {
  rule,
  needs: 'hospital',
  takesAction: true,
  fields: { unit: 'id' },
  candidates: (game) => unitsAt(game, 'hospital').map((unit) => ({ type: 'heal', unit: unit.id })),
  check: (game, action) => withUnit(game, action.unit, (unit) => wrongPhase(game) ?? cannotHeal(game, unit)),
  cost: oneAction,
  *perform(game, action) {
    heal(game, unitById(game, action.unit), rule);
  },
  offer: () => ({ label: 'Heal', icon: 'hospital-cross' }),
};
