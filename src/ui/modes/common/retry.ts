import { tryAgain } from '../../../store/modes/start';
import { clearOrders } from '../../../store/orders';
import type { Session } from '../../../store/session';
import { closeDialogs } from '../../kit/controls/Dialog';

/** Starts a new try on the open table. The one under way stays among the saved games. */
export function retry(session: Session) {
  clearOrders();
  closeDialogs();
  tryAgain(session);
}
