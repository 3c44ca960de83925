import { candidatesOf, isAnyTime, offerFor } from '../actions/dispatch';
import { mapSpaces, roomsOf } from '../board/geography';
import type { Action, Offer } from '../core/action';
import { Candidates } from '../core/candidates';
import { NONE, unique } from '../core/lists';
import { isVehicle } from '../core/roles';
import { fightersAt, hasFoes } from '../core/units';
import type { UnitId } from '../core/words';
import type { GameState } from '../core/world';
import { readerOf } from '../play/game-state';
import { refusalNow } from '../play/simulation';
import { cannotCarry, cannotRide } from '../trains/passengers';
import type { Destination, Rider } from './types';

/** Every action that is worth a button, refused or not. With a decision open: the any-time plays. */
export function offersOf(state: GameState): Offer[] {
  const game = readerOf(state);
  if (game.world.ending) return [];
  const { anyTime, all } = game.rules.listers;
  return candidatesOf(game, state.decision ? anyTime : all, new Candidates(true))
    .all()
    .flatMap((action) => {
      const offer = offerFor(game, action);
      if (!offer || (state.decision && !isAnyTime(game, action))) return [];
      const unit = 'unit' in action ? action.unit : null;
      const refusal = refusalNow(game, state.decision, action);
      return [{ action, group: offer.label, unit, card: null, target: null, refusal, ...offer }];
    });
}

/** Every place, with whether a unit or a train could be sent there. */
export function destinationsOf(state: GameState, id: UnitId, passengers: readonly UnitId[] = NONE): Destination[] {
  const game = readerOf(state);
  const unit = game.byId.get(id);
  if (!unit) return [];
  return [...mapSpaces(game), ...roomsOf(game)]
    .filter((place) => place !== unit.at)
    .map((to) => {
      const action: Action = isVehicle(unit)
        ? { type: 'move-train', train: id, to, ...(passengers.length > 0 && { passengers: [...passengers] }) }
        : { type: 'move', unit: id, to };
      return { place: to, action, refusal: refusalNow(game, state.decision, action), mustStop: hasFoes(game, to) };
    });
}

export function ridersOf(state: GameState, id: UnitId, picked: readonly UnitId[]): Rider[] {
  const game = readerOf(state);
  const train = game.byId.get(id);
  if (!train || !isVehicle(train)) return [];
  return fightersAt(game, train.at).map((unit) => ({
    unit: unit.id,
    refusal: cannotRide(game, train, unit) ?? cannotCarry(game, train, unique([...picked, unit.id])),
  }));
}
