import type { Session } from '../session';
import type { Save } from './write';

/** A game that this tab has started or opened. */
export interface Slot {
  key: string;
  save: Save;
  /** What this tab last saw under the key. Anything else there is another tab's work, or its new name. */
  text?: string;
  /** What was set aside as the page went. Another page may have stored it by the time this one comes back. */
  aside?: { text: string; session: Session } | undefined;
  /** Storage is behind `save`. */
  unstored: boolean;
  /** It has left the store, and only the players can put it back. */
  deleted?: boolean;
  /** The players know that it cannot be stored. */
  warned?: boolean;
  /** The players have yet to hear that an action was taken back. */
  rolledBack?: boolean;
}
