import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';

interface Questions {
  /** In the search box of the Rules screen. */
  onScreen: string;
  /** Asked in the sheet over a game, if "Try it" was tapped there. */
  overGame: string | null;
}

/** Kept outside the screens, for as long as the tab, so that "Try it" and a reload come back to them. */
export const useQuestions = create<Questions>()(
  persist((): Questions => ({ onScreen: '', overGame: null }), {
    name: 'rumors-and-rails-questions',
    storage: createJSONStorage(() => sessionStorage),
  }),
);
