import { openSession } from './game';
import { sessionAfter, sessionAt } from './history';
import { isSameTable, retrace, type Session } from './session';

/** A moment with the player who acted last, and not the one whose turn it is in the game today. */
const asItWas = (moment: Session): Session => ({
  ...moment,
  actor: moment.actions.findLast(({ player }) => player !== undefined)?.player ?? 0,
  undone: [],
});

const show = (moment: Session) => openSession(asItWas(moment), { saved: false });

/** Puts a game on the table, unsaved, as it stood after so many actions. */
export function showMoment(game: Session, actions: number) {
  show(sessionAt(game, Math.max(0, actions)) ?? sessionAfter(game, 0));
}

/** Goes one step on from `shown`, and plays back its events. */
export function showStep(game: Session, shown: Session) {
  const at = shown.actions.length;
  const next = sessionAfter(game, at);
  const action = next.actions.length === at + 1 && game.actions[at];
  const step = action && retrace(shown, action, game.actions[at + 1]);
  if (step && 'frames' in step && isSameTable(step.session.state, next.state)) {
    openSession(asItWas(step.session), { saved: false, frames: step.frames });
  } else show(next);
}
