import type { Save } from './write';

/** A game that this tab has started or opened. */
export interface Slot {
  key: string;
  save: Save;
  /** What this tab last saw under the key. Anything else there is another tab's work, or its new name. */
  text?: string;
  /** Storage is behind `save`. */
  unstored: boolean;
  /** It has left the store, and only the players can put it back. */
  deleted?: boolean;
  /** The players know that it cannot be stored. */
  warned?: boolean;
  /** The players have yet to hear that an action was taken back. */
  rolledBack?: boolean;
}
