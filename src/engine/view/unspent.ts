import { inActionPhase } from '../actions/actors';
import { costOf } from '../actions/dispatch';
import { abilitiesOf } from '../actions/use-ability';
import type { Offer } from '../core/action';
import type { GameEvent } from '../core/happenings';
import { total } from '../core/lists';
import { actionsLeft } from '../core/resources';
import { isAwake } from '../core/roles';
import { nameOf, unitById } from '../core/units';
import type { GameState, World } from '../core/world';
import { legalActions, readerOf } from '../play/game-state';
import { foresee } from './foresight';
import { offersOf } from './offers';
import type { FreeAction, Unspent } from './types';

const actionsIn = (world: World) => actionsLeft(world) + total(world.units.filter(isAwake).map((unit) => unit.granted));

const isPrice = (event: GameEvent) =>
  event.type === 'resource' && (event.resource === 'infection' ? event.change > 0 : event.change < 0);

/** A unit's offer that takes no Action and comes back every round: a Character Action, or whatever brings an Action. */
function asFreeAction(state: GameState, { action, unit: id, label, refusal }: Offer): FreeAction[] {
  if (refusal || !id || (action.type !== 'use-ability' && action.type !== 'use-rumor')) return [];
  const game = readerOf(state);
  const unit = unitById(game, id);
  const ability = abilitiesOf(game, unit).find((other) => 'ability' in action && other.id === action.ability);
  if (costOf(game, action).actions || ability?.kind === 'once-per-game') return [];
  const { events, reached } = foresee(state, action);
  const renewed =
    ability?.kind === 'character-action' || (reached && actionsIn(reached.world) > actionsIn(state.world));
  return renewed ? [{ title: label, by: nameOf(game, unit), priced: events.some(isPrice) }] : [];
}

/** What ending the phase now would throw away. */
export function unspentOf(state: GameState): Unspent {
  const game = readerOf(state);
  if (inActionPhase(game)) {
    const free = offersOf(state).flatMap((offer) => asFreeAction(state, offer));
    return { actions: actionsIn(state.world), free, movements: 0 };
  }
  const usable = legalActions(state).some((action) => costOf(game, action).refugeeMoves);
  return { actions: 0, free: [], movements: usable ? state.world.refugeeMoves : 0 };
}
