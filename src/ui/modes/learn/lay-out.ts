import type { Action, GameState } from '../../../engine/app';
import { openSession } from '../../../store/game';
import { clearOrders } from '../../../store/orders';
import { playAction, sessionFrom } from '../../../store/session';

/** Puts a position on the table, unsaved, as it stands after these actions. */
export function layOut(start: GameState, actions: Action[]) {
  const session = actions.reduce((earlier, action) => {
    const step = playAction(earlier, action);
    return 'refusal' in step ? earlier : step.session;
  }, sessionFrom(start));
  openSession(session, { saved: false });
  clearOrders();
}
