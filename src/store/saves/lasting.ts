import { fieldsOf, flagOf } from '../fields';
import { createKept } from '../kept';

/** Whether the players have read that this browser may delete what is stored. */
export const useLastingNote = createKept('rumors-and-rails-lasting', 1, (stored) => ({
  read: flagOf(fieldsOf(stored).read, false),
}));

/** The browser may ask the players, and has no such thing over plain http. */
export const askToLast = () => void navigator.storage?.persist?.();

export const isLasting = async () => (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
