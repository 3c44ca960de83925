/**
 * Takes the place of the service worker that earlier releases left at the root, where it answered for anything served
 * on this port. It removes that worker's files and itself, and sends the tabs that it held on to the game's path.
 */
export const retiringWorker = (gamePath: string) => `addEventListener('install', () => skipWaiting());
addEventListener('activate', (event) => event.waitUntil(retire()));

async function retire() {
  const tabs = await clients.matchAll({ type: 'window' });
  await registration.unregister();
  await caches.delete('workbox-precache-v2-' + registration.scope);
  for (const tab of tabs) {
    const { pathname, hash } = new URL(tab.url);
    // Going to the path that a tab is on would load nothing, so that one goes by way of the root.
    tab.navigate((pathname === '${gamePath}' ? '/' : '${gamePath}') + hash).catch(() => {});
  }
}
`;
