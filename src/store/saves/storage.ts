import { del, get, keys, promisifyRequest } from 'idb-keyval';
import { openStore } from './database';

/** Each game is the text of its file, under a key of its own. */
const games = openStore('rumors-and-rails-games', 'games');

const asText = (stored: unknown) =>
  stored === undefined || typeof stored === 'string' ? stored : JSON.stringify(stored);

export const storedKeys = async () => (await keys(games)).map(String);
export const storedText = async (key: string) => asText(await get<unknown>(key, games));
export const removeText = (key: string) => del(key, games);

/**
 * Gives `change` what a key holds and stores its answer, where `undefined` is nothing. One transaction, so no other tab
 * can come between. It is asked once storage has answered, which is after the tap that led here has been painted.
 */
export function changeText(key: string, change: (stored: string | undefined) => string | undefined) {
  return games('readwrite', async (store) => {
    const before = asText(await promisifyRequest<unknown>(store.get(key)));
    const after = change(before);
    if (after !== before) {
      const request =
        after === undefined ? promisifyRequest(store.delete(key)) : promisifyRequest(store.put(after, key));
      // Browsers differ in which of the two tells of full storage.
      await Promise.all([request, promisifyRequest(store.transaction)]);
    }
    return after;
  });
}

const LATEST = 'rumors-and-rails-latest';

/** The tab's own game, which a reload resumes, and then the one played last in any tab. */
export function latestKeys(): string[] {
  try {
    return [sessionStorage, localStorage].flatMap((storage) => storage.getItem(LATEST) ?? []);
  } catch {
    return [];
  }
}

export function markLatest(key: string) {
  try {
    sessionStorage.setItem(LATEST, key);
    localStorage.setItem(LATEST, key);
  } catch {
    // "Continue" then goes by the games' dates.
  }
}
