import 'fake-indexeddb/auto';
import { Blob } from 'node:buffer';
import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';

export function newBrowser() {
  globalThis.indexedDB = new IDBFactory();
  globalThis.Blob = Blob;
  sessionStorage.clear();
  localStorage.clear();
}

/** The modules afresh, as in a new tab or after a reload. */
export async function newTab() {
  vi.resetModules();
  const parts = [
    await import('../../../src/store/saves'),
    await import('../../../src/store/saves/backup'),
    await import('../../../src/store/saves/library'),
    await import('../../../src/store/saves/load'),
    await import('../../../src/store/saves/notices'),
    await import('../../../src/store/saves/rescue'),
    await import('../../../src/store/saves/results'),
    await import('../../../src/store/saves/storage'),
    await import('../../../src/store/kept'),
    await import('../../../src/store/play-on'),
    await import('../../../src/store/progress'),
    await import('../../../src/store/settings'),
  ];
  const tab = Object.assign({}, ...parts);
  return { ...tab, list: tab.allGames, notice: () => tab.useNotice.getState().notice?.about };
}
