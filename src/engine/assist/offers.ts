import { refusalNow } from '../api/play/direct-path';
import { gameOn } from '../api/rule-set';
import type { Action } from '../kernel/action';
import { unbatched } from '../kernel/batch';
import { askFirst } from '../kernel/dispatch';
import type { GameState } from '../kernel/world';
import { isAnyTime, offerFor } from '../rules/actions/perform';
import { mapSpaces, roomsOf } from '../rules/board/geography';
import type { Offer } from '../rules/preview';
import { hasFoes } from '../rules/units';
import type { Destination, Rider } from '../rules/view';
import type { UnitId } from '../rules/words';

/** Every action that is worth a button, refused or not. With a decision open: the any-time plays. */
export function offersOf(state: GameState): Offer[] {
  const game = gameOn(state.world);
  if (game.world.ending) return [];
  return game.rules.actionList
    .flatMap((rule) => unbatched<Action>(rule.candidates(game)))
    .filter((action) => !state.decision || isAnyTime(game, action))
    .flatMap((action) => {
      const offer = offerFor(game, action);
      if (!offer) return [];
      const unit = 'unit' in action ? action.unit : null;
      const refusal = refusalNow(game, state.decision, action);
      return [{ action, group: offer.label, unit, card: null, target: null, refusal, ...offer }];
    });
}

/** Every place, with whether a piece could be sent there. */
export function destinationsOf(state: GameState, id: UnitId, passengers: readonly UnitId[] = []): Destination[] {
  const game = gameOn(state.world);
  const unit = game.byId.get(id);
  if (!unit) return [];
  return [...mapSpaces(game), ...roomsOf(game)]
    .filter((place) => place !== unit.at)
    .map((to) => {
      const action = askFirst(game, 'wayTo', { unit, to, passengers }) ?? { type: 'move', unit: id, to };
      return { place: to, action, refusal: refusalNow(game, state.decision, action), mustStop: hasFoes(game, to) };
    });
}

export function ridersOf(state: GameState, id: UnitId, picked: readonly UnitId[]): Rider[] {
  const game = gameOn(state.world);
  const unit = game.byId.get(id);
  return (unit && askFirst(game, 'riders', { unit, picked })) ?? [];
}
