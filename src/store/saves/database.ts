import { createStore, type UseStore } from 'idb-keyval';

const CHANNEL = 'rumors-and-rails-stored';

/** How browsers tell of a connection that has closed, or whose process is gone. */
const isLost = (error: unknown) =>
  error instanceof DOMException && ['InvalidStateError', 'UnknownError'].includes(error.name);

/** A store in IndexedDB that connects anew when its connection is lost, and tells every tab of each write. */
export function openStore(database: string, name: string): UseStore {
  let store = createStore(database, name);
  return async (mode, job) => {
    const outcome = await store(mode, job).catch((error) => {
      if (!isLost(error)) throw error;
      store = createStore(database, name);
      return store(mode, job);
    });
    if (mode === 'readwrite') {
      const channel = new BroadcastChannel(CHANNEL);
      channel.postMessage(database);
      channel.close();
    }
    return outcome;
  };
}

/** Calls back after each write, by this tab or another. Returns the way to stop. */
export function onStored(listener: () => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = listener;
  return () => channel.close();
}
