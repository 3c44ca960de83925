import { applyWatched, createWatched, type Outcome, type Watcher, watchUntil } from '../api/play/game-state';
import { viewGame } from '../api/view/view';
import type { Action } from '../kernel/action';
import { must } from '../kernel/lists';
import type { GameState } from '../kernel/world';
import type { GameEvent } from '../rules/happenings';
import type { View } from '../rules/view';
import type { Setup } from '../rules/world';
import { harmIn, type Struck } from './harms';

/** An event, and the table as it stood just after it. */
export interface Frame {
  event: GameEvent;
  readonly view: View;
  /** What the event cost the players, if an action brought it about. */
  harm?: Struck | undefined;
}

/** Most frames are skipped unseen, so a view is made only when it is read: `again` plays the events once more. */
function framesOf(events: GameEvent[], again: (watch: Watcher) => unknown, harms: Frame['harm'][] = []): Frame[] {
  return events.map((event, index) => {
    let view: View | undefined;
    return {
      event,
      harm: harms[index],
      get view() {
        let seen = 0;
        view ??= watchUntil(again, (game) => (seen++ === index ? viewGame(game) : undefined));
        return must(view, 'the table after an event');
      },
    };
  });
}

/** As `applyAction` for a well-formed action, with a frame for each event. */
export function watchAction(state: GameState, action: Action): Outcome<{ frames: Frame[] }> {
  const harms: Frame['harm'][] = [];
  const outcome = applyWatched(state, action, (game, event) => harms.push(harmIn(game, event)));
  if (!outcome.ok) return outcome;
  return { ...outcome, frames: framesOf(outcome.events, (watch) => applyWatched(state, action, watch), harms) };
}

export function watchNewGame(setup: Setup): { state: GameState; frames: Frame[] } {
  const { state, events } = createWatched(setup);
  return { state, frames: framesOf(events, (watch) => createWatched(setup, watch)) };
}
