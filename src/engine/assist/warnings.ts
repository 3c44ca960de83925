import { gameOn } from '../api/rule-set';
import { RESOURCE_NAMES } from '../api/text/narrate';
import type { Action } from '../kernel/action';
import { count, list } from '../kernel/english';
import type { GameState } from '../kernel/world';
import { previewFor } from '../rules/actions/perform';
import type { GameEvent } from '../rules/happenings';
import type { Unspent } from '../rules/view';
import { unspentOf } from './unspent';

function endPhaseWarnings({ actions, free, movements }: Unspent): (string | false)[] {
  const gifts = free.filter(({ priced }) => !priced).map(({ title, by }) => `${title} (${by})`);
  return [
    movements > 0 && `${count(movements, 'Refugee Movement')} will be lost.`,
    actions > 0 && `${count(actions, 'Action')} will be lost.`,
    gifts.length > 0 && `Free, and still unused: ${list(gifts)}.`,
  ];
}

function warningAbout(event: GameEvent): string | false {
  if (event.type !== 'resource' || !event.wasted) return false;
  return event.resource === 'infection'
    ? `Infection stops at ${event.total}, so ${event.wasted} of the drop will be wasted.`
    : `You can hold only ${event.total} ${RESOURCE_NAMES[event.resource]}, so ${event.wasted} will be wasted.`;
}

/** What a player may regret although it harms nobody, given the events that are sure to follow. */
export const warningsOf = (state: GameState, action: Action, events: readonly GameEvent[]): string[] =>
  [
    ...(action.type === 'end-phase' ? endPhaseWarnings(unspentOf(state)) : []),
    ...(previewFor(gameOn(state.world), action).warnings ?? []),
    ...events.map(warningAbout),
  ].filter((warning) => warning !== false);
