import { create } from 'zustand';

interface Questions {
  /** In the search box of the Rules screen. */
  onScreen: string;
  /** Asked in the sheet over a game, if "Try it" was tapped there. */
  overGame: string | null;
}

/** Kept outside the screens, so that "Try it" can come back to them. */
export const useQuestions = create<Questions>(() => ({ onScreen: '', overGame: null }));
