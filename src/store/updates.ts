import { create } from 'zustand';
import { isAtRisk, written } from './saves';

interface Updates {
  /** A service worker with a new version, which waits to take over. */
  waiting: ServiceWorker | null;
  /** A file of this version could not be loaded. `replaced`: a new version is out, but the page could not reload. */
  missing: 'checking' | 'replaced' | null;
}

export const useUpdates = create<Updates>(() => ({ waiting: null, missing: null }));

/** The name of a page's script changes with anything that it loads. */
const versionOf = (page: Document) => page.querySelector('script[type="module"][src]')?.getAttribute('src');

async function isReplaced(): Promise<boolean> {
  const response = await fetch(location.pathname, { cache: 'reload', signal: AbortSignal.timeout(10_000) });
  const served = versionOf(new DOMParser().parseFromString(await response.text(), 'text/html'));
  return response.ok && !!served && served !== versionOf(document);
}

async function isAllStored(): Promise<boolean> {
  await written();
  return !isAtRisk();
}

/** For a file that failed to load. With the server out of reach, a reload would only take the page away too. */
export async function reloadIfReplaced() {
  if (useUpdates.getState().missing === 'checking') return;
  useUpdates.setState({ missing: 'checking' });
  const replaced = await isReplaced().catch(() => false);
  // A cache on the way may hand out the old page again. The history remembers that even where storage is blocked.
  const triedBefore = history.state?.reloadedFrom === versionOf(document);
  if (replaced && !triedBefore && (await isAllStored())) {
    history.replaceState({ ...history.state, reloadedFrom: versionOf(document) }, '');
    location.reload();
  } else useUpdates.setState({ missing: replaced ? 'replaced' : null });
}

/** Changes to the version that waits. Resolves to false, and does nothing, if a game would go with the page. */
export async function update(waiting: ServiceWorker): Promise<boolean> {
  if (!(await isAllStored())) return false;
  // Another tab may have let it take over already.
  if (waiting.state === 'installed') {
    await new Promise((tookOver) => {
      waiting.addEventListener('statechange', tookOver);
      waiting.postMessage({ type: 'SKIP_WAITING' });
    });
  }
  if (!(await isAllStored())) return false;
  location.reload();
  return true;
}

/** Called as a table opens: without this file a finished game cannot be stored, and an update may take it away. */
export const fetchRecordKeeper = () => void import('./saves/results');

export async function watchForUpdates() {
  addEventListener('vite:preloadError', reloadIfReplaced);
  // Plain http has no service workers.
  const registration = await navigator.serviceWorker?.ready;
  if (!registration) return;
  const offer = () => registration.waiting && useUpdates.setState({ waiting: registration.waiting });
  const follow = () => registration.installing?.addEventListener('statechange', offer);
  offer();
  follow();
  registration.addEventListener('updatefound', follow);
  // An installed app may stay open for weeks, and the browser only looks for a new version when a page loads.
  document.addEventListener('visibilitychange', () => document.hidden || registration.update().catch(() => {}));
}
