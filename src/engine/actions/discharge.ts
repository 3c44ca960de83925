import { discharge } from '../combat/death';
import type { ActionRule } from '../core/definitions';
import { unitById, unitsAt } from '../core/units';
import { refuse } from '../core/words';
import { withUnit, wrongPhase } from './actors';

const rule = 'action.discharge';

export const dischargeAction: ActionRule<'discharge'> = {
  rule,
  candidates: (game, list) => list.add(unitsAt(game, 'hospital'), (unit) => ({ type: 'discharge', unit: unit.id })),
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
