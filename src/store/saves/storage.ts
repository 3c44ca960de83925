import { createStore, del, get, keys, promisifyRequest } from 'idb-keyval';

/** Each game is the text of its file, under a key of its own. */
const games = createStore('rumors-and-rails-games', 'games');

export const storedKeys = async () => (await keys(games)).map(String);
export const removeText = async (key: string) => del(key, games);

export async function storedText(key: string): Promise<string | undefined> {
  const stored = await get<unknown>(key, games);
  return stored === undefined || typeof stored === 'string' ? stored : JSON.stringify(stored);
}

/**
 * Stores a text and returns it, unless the key holds anything but `expected`. One transaction, so no other tab can come
 * between. The text is made once storage has answered, which is after the tap that led here has been painted.
 */
export async function swapText(
  key: string,
  expected: string | undefined,
  makeText: () => string,
): Promise<string | undefined> {
  return games('readwrite', async (store) => {
    const stored = await promisifyRequest<unknown>(store.get(key));
    if (stored !== undefined && stored !== expected) return undefined;
    const text = makeText();
    // Browsers differ in which of the two tells of full storage.
    await Promise.all([promisifyRequest(store.put(text, key)), promisifyRequest(store.transaction)]);
    return text;
  });
}

const LATEST = 'rumors-and-rails-latest';

/** A reload resumes the tab's own game; a new tab, the one played last in any. */
export const latestKey = () => sessionStorage.getItem(LATEST) ?? localStorage.getItem(LATEST);

export function markLatest(key: string) {
  try {
    sessionStorage.setItem(LATEST, key);
    localStorage.setItem(LATEST, key);
  } catch {
    // Only "Continue" goes without: the game is still in the list.
  }
}
