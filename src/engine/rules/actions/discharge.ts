import { refuse } from '../../kernel/refusal';
import { discharge } from '../combat/death';
import { unitById, unitsAt } from '../units';
import type { ActionRule } from './action-rule';
import { withUnit, wrongPhase } from './actors';

const rule = 'action.discharge';

export const dischargeAction: ActionRule<'discharge'> = {
  rule,
  needs: 'hospital',
  fields: { unit: 'id' },
  candidates: (game) => unitsAt(game, 'hospital').map((unit) => ({ type: 'discharge', unit: unit.id })),
  check: (game, action) =>
    withUnit(
      game,
      action.unit,
      (unit) =>
        wrongPhase(game) ?? (unit.at === 'hospital' ? null : refuse(rule, 'This unit is not in a Hospital bed.')),
    ),
  perform: (game, action) => discharge(game, unitById(game, action.unit)),
  offer: (game, action) => ({
    label: unitById(game, action.unit).coma ? 'Discharge to the Cemetery' : 'Discharge',
    icon: 'exit-door',
  }),
};
