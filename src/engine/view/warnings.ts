import { inActionPhase } from '../actions/actors';
import { shotOf } from '../actions/shoot';
import { outward } from '../board/geography';
import { placeName } from '../board/map';
import { hasChaos } from '../board/markers';
import type { Action } from '../core/action';
import type { Game } from '../core/game';
import type { GameEvent } from '../core/happenings';
import { askFirst } from '../core/listeners';
import { count } from '../core/plural';
import { isFighter } from '../core/roles';
import { MAX_INFECTION } from '../core/settle';
import { fightersAt, hasZeds, nameOf, unitById } from '../core/units';
import type { Place } from '../core/words';
import type { GameState, Unit } from '../core/world';
import { readerOf } from '../play/game-state';
import { list, RESOURCE_NAMES } from '../text/narrate';
import { trainsInPlay } from '../trains/train';
import type { Unspent } from './types';
import { unspentOf } from './unspent';

function trainInDanger(game: Game, train: Unit, at: Place, guarded: boolean): string | false {
  const name = nameOf(game, train);
  if (hasZeds(game, at)) return `Zeds at ${placeName(at)} pin ${name}, and wreck it when they move on.`;
  const next = outward(at);
  return (
    !guarded &&
    !!next &&
    hasZeds(game, next) &&
    `Zeds are 1 space from ${name}. Unguarded, it will be pinned, then wrecked.`
  );
}

function endPhaseWarnings(game: Game, { actions, free, movements }: Unspent): (string | false)[] {
  const gifts = free.filter(({ priced }) => !priced).map(({ title, by }) => `${title} (${by})`);
  return [
    movements > 0 && `${count(movements, 'Refugee Movement')} will be lost.`,
    actions > 0 && `${count(actions, 'Action')} will be lost.`,
    gifts.length > 0 && `Free, and still unused: ${list(gifts)}.`,
    ...trainsInPlay(game).map((train) => inActionPhase(game) && trainInDanger(game, train, train.at, true)),
  ];
}

function moveWarnings(game: Game, unit: Unit, to: Place): (string | false)[] {
  const stuck = isFighter(unit) && hasChaos(game, to) && !askFirst(game, 'bravesChaos', unit);
  return [stuck && `On Chaos, ${nameOf(game, unit)} cannot act again until order is restored.`];
}

function warningsFor(state: GameState, action: Action): (string | false)[] {
  const game = readerOf(state);
  switch (action.type) {
    case 'end-phase':
      return endPhaseWarnings(game, unspentOf(state));
    case 'move':
      return moveWarnings(game, unitById(game, action.unit), action.to);
    case 'move-train': {
      const guarded = (action.passengers?.length ?? 0) + fightersAt(game, action.to).length > 0;
      return [trainInDanger(game, unitById(game, action.train), action.to, guarded)];
    }
    case 'shoot': {
      const alone = !!action.combine && askFirst(game, 'combinedFire', shotOf(game, action)) === 0;
      return [alone && 'Nobody else here can fire at that target, so the combined shot will be wasted.'];
    }
    case 'discharge':
      return [unitById(game, action.unit).coma && 'A unit that is discharged in a coma goes to the Cemetery.'];
    default:
      return [];
  }
}

function warningAbout(event: GameEvent): string | false {
  if (event.type === 'end') return event.outcome === 'lost' && `This loses the game. ${event.cause}`;
  if (event.type !== 'resource') return false;
  if (event.resource === 'infection' && event.total >= MAX_INFECTION)
    return 'Infection will reach 13: an Unchecked Outbreak.';
  if (!event.wasted) return false;
  return event.resource === 'infection'
    ? `Infection stops at ${event.total}, so ${event.wasted} of the drop will be wasted.`
    : `You can hold only ${event.total} ${RESOURCE_NAMES[event.resource]}, so ${event.wasted} will be wasted.`;
}

/** What a player may regret, given the events that are sure to follow. */
export const warningsOf = (state: GameState, action: Action, events: readonly GameEvent[]): string[] =>
  [...warningsFor(state, action), ...events.map(warningAbout)].filter((warning) => warning !== false);
