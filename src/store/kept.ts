import { create } from 'zustand';
import { createJSONStorage, persist, type StateStorage } from 'zustand/middleware';

/** What blocked or full storage has refused. It lasts as long as the tab. */
const refused = new Map<string, string>();

/** `localStorage`, for things that play can go on without. */
export const forgivingStorage = {
  getItem(name: string) {
    try {
      return refused.get(name) ?? localStorage.getItem(name);
    } catch {
      return null;
    }
  },
  setItem(name: string, text: string) {
    try {
      localStorage.setItem(name, text);
      refused.delete(name);
    } catch {
      refused.set(name, text);
    }
  },
  removeItem(name: string) {
    if (!refused.delete(name)) localStorage.removeItem(name);
  },
} satisfies StateStorage;

/** The kept stores that storage is behind, and whether the players have yet to hear of it. */
export const useUnkept = create<{ names: string[]; news: boolean }>(() => ({ names: [], news: false }));

/** Gives notice of each change that storage refuses. */
function keep(name: string, text: string) {
  const changed = forgivingStorage.getItem(name) !== text;
  forgivingStorage.setItem(name, text);
  useUnkept.setState(({ names, news }) => {
    const others = names.filter((other) => other !== name);
    if (refused.has(name)) return changed ? { names: [...others, name], news: true } : {};
    return { names: others, news: news && others.length > 0 };
  });
}

/** A small store that is kept in the browser and is the same in every tab. `read` makes sense of anything. */
export function createKept<State>(name: string, version: number, read: (stored: unknown) => State) {
  const storage = createJSONStorage<State>(() => ({ ...forgivingStorage, setItem: keep }));
  const store = create<State>()(persist(() => read({}), { name, version, storage, migrate: read, merge: read }));
  const catchUp = () => void store.persist.rehydrate();
  globalThis.addEventListener?.('storage', ({ key }) => (key === name || key === null) && catchUp());
  // A page that comes back through the browser's history has heard nothing meanwhile.
  globalThis.addEventListener?.('pageshow', ({ persisted }) => persisted && catchUp());
  return store;
}
