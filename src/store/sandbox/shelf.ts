/** Each position is one text in localStorage, so a tab can read and write it within a tap, and hears of other tabs. */
export const SHELF = 'rumors-and-rails-position:';

/** What storage would not take, for as long as this tab lives. Null stands for a removal. */
const unstored = new Map<string, string | null>();

/** Some position would go with this tab. */
export const hasUnstored = () => [...unstored.values()].some((text) => text !== null);

export function textAt(key: string): string | null {
  try {
    return unstored.has(key) ? (unstored.get(key) ?? null) : localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Null removes the key. False if the change is only in this tab's memory. */
export function putText(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, text);
    return false;
  }
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

export const shelfKeys = () =>
  [...new Set([...storedKeys(), ...unstored.keys()])].filter((key) => key.startsWith(SHELF) && textAt(key) !== null);

/** Leaves a key in storage, and has this tab take it for empty. */
export const overlook = (key: string) => void unstored.set(key, null);
