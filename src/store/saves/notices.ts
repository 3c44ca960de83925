import { create } from 'zustand';
import type { Slot } from './slot';

export type Notice =
  /** The game could not be stored, and is only in this tab's memory. */
  | { about: 'full' | 'blocked'; slot: Slot }
  /** The game is being played, but has been deleted. */
  | { about: 'deleted'; slot: Slot }
  /** Another tab has changed the game, so this one goes on in a copy. */
  | { about: 'copied' }
  | { about: 'rolled-back' }
  | { about: 'unreadable' }
  | { about: 'damaged'; problem: string };

export const useNotice = create<{ notice: Notice | null }>(() => ({ notice: null }));

export const notify = (notice: Notice | null) => useNotice.setState({ notice });

export function askBeforeLeaving(event: BeforeUnloadEvent) {
  event.preventDefault();
  // Chrome before 119 goes by this alone.
  event.returnValue = 'Something here is not saved.';
}
