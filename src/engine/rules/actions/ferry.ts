import type { Game } from '../../kernel/game';
import { refuse } from '../../kernel/refusal';
import { onOrAdjacent } from '../board/geography';
import { BRIDGE } from '../board/map';
import { addMarker, hasMarker, removeMarker } from '../board/markers';
import type { Unit } from '../world';
import type { ActionRule } from './action-rule';
import { actors, cannotAct, oneAction, withUnit } from './actors';

const rule = 'board.bridge';

const isDown = (game: Game): boolean => hasMarker(game, BRIDGE, 'destroyed-bridge');
const isNear = (game: Game, unit: Unit): boolean => onOrAdjacent(game, BRIDGE).includes(unit.at);

export const ferry: ActionRule<'ferry'> = {
  rule,
  takesAction: true,
  fields: { unit: 'id' },
  candidates: (game) =>
    (isDown(game) ? actors(game) : [])
      .filter((unit) => isNear(game, unit))
      .map((unit) => ({ type: 'ferry', unit: unit.id })),
  check: (game, action) =>
    withUnit(game, action.unit, (unit) => {
      const refusal = cannotAct(game, unit);
      if (refusal) return refusal;
      if (!isDown(game)) return refuse(rule, 'There is no Destroyed Bridge to ferry across.');
      return isNear(game, unit) ? null : refuse(rule, 'Only a fighter on or next to the bridge can start the Ferry.');
    }),
  cost: oneAction,
  *perform(game) {
    removeMarker(game, BRIDGE, 'destroyed-bridge', rule);
    addMarker(game, BRIDGE, 'ferry', rule);
  },
  offer: () => ({ label: 'Start the Ferry', icon: 'sailboat' }),
};
