import { onOrAdjacent } from '../board/geography';
import { BRIDGE } from '../board/map';
import { addMarker, hasMarker, removeMarker } from '../board/markers';
import type { ActionRule } from '../core/definitions';
import type { Game } from '../core/game';
import { refuse } from '../core/words';
import type { Unit } from '../core/world';
import { actors, cannotAct, oneAction, withUnit } from './actors';

const rule = 'board.bridge';

const isDown = (game: Game): boolean => hasMarker(game, BRIDGE, 'destroyed-bridge');
const isNear = (game: Game, unit: Unit): boolean => onOrAdjacent(game, BRIDGE).includes(unit.at);

export const ferry: ActionRule<'ferry'> = {
  rule,
  takes: 'action',
  candidates(game, list) {
    if (!isDown(game)) return;
    const near = actors(game).filter((unit) => isNear(game, unit));
    list.add(near, (unit) => ({ type: 'ferry', unit: unit.id }));
  },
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
