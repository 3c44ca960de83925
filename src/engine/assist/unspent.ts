import { legalActions } from '../api/play/game-state';
import { gameOn } from '../api/rule-set';
import { total } from '../kernel/lists';
import type { GameState, World } from '../kernel/world';
import { inActionPhase } from '../rules/actions/actors';
import { costOf } from '../rules/actions/perform';
import { abilitiesOf } from '../rules/actions/use-ability';
import type { GameEvent } from '../rules/happenings';
import type { Offer } from '../rules/preview';
import { actionsLeft } from '../rules/resources';
import { isAwake } from '../rules/roles';
import { nameOf, unitById } from '../rules/units';
import type { FreeAction, Unspent } from '../rules/view';
import { foresee } from './foresight';
import { offersOf } from './offers';

const actionsIn = (world: World) => actionsLeft(world) + total(world.units.filter(isAwake).map((unit) => unit.granted));

const isPrice = (event: GameEvent) =>
  event.type === 'resource' && (event.resource === 'infection' ? event.change > 0 : event.change < 0);

/** A unit's offer that takes no Action and comes back every round: a Character Action, or whatever brings an Action. */
function asFreeAction(state: GameState, { action, unit: id, label, target, refusal }: Offer): FreeAction[] {
  if (refusal || !id || target) return [];
  const game = gameOn(state.world);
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
  const game = gameOn(state.world);
  if (inActionPhase(game)) {
    const free = offersOf(state).flatMap((offer) => asFreeAction(state, offer));
    return { actions: actionsIn(state.world), free, movements: 0 };
  }
  const usable = legalActions(state).some((action) => costOf(game, action).refugeeMoves);
  return { actions: 0, free: [], movements: usable ? state.world.refugeeMoves : 0 };
}
