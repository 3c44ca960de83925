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
  removeItem: (name: string) => localStorage.removeItem(name),
} satisfies StateStorage;

/** A small store that is kept in the browser and is the same in every tab. `read` makes sense of anything. */
export function createKept<State>(name: string, version: number, read: (stored: unknown) => State) {
  const storage = createJSONStorage<State>(() => forgivingStorage);
  const store = create<State>()(persist(() => read({}), { name, version, storage, migrate: read, merge: read }));
  const catchUp = () => void store.persist.rehydrate();
  globalThis.addEventListener?.('storage', ({ key }) => (key === name || key === null) && catchUp());
  // A page that comes back through the browser's history has heard nothing meanwhile.
  globalThis.addEventListener?.('pageshow', ({ persisted }) => persisted && catchUp());
  return store;
}
