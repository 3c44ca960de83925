import { useCallback, useEffect, useMemo, useSyncExternalStore } from 'react';
import { redo, skipPlayback, undo, useGame } from '../../store/game';
import { cancel, endPhase, toggleTray } from '../../store/orders';

export function useMedia(query: string): boolean {
  const media = useMemo(() => matchMedia(query), [query]);
  const subscribe = useCallback(
    (notify: () => void) => {
      media.addEventListener('change', notify);
      return () => media.removeEventListener('change', notify);
    },
    [media],
  );
  return useSyncExternalStore(subscribe, () => media.matches);
}

/** Keeps the screen on. The browser drops the lock with a hidden tab, and has none over plain http. */
export function useWakeLock() {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const request = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => undefined);
    };
    request();
    document.addEventListener('visibilitychange', request);
    return () => {
      document.removeEventListener('visibilitychange', request);
      void lock?.then((held) => held?.release());
    };
  }, []);
}

/** Even where text cannot be selected, a tap sets a caret, whose place Chromium then seeks through the whole table. */
export function withoutCaret(table: HTMLElement | null) {
  const refuse = (event: Event) => event.target instanceof HTMLInputElement || event.preventDefault();
  getSelection()?.removeAllRanges();
  table?.addEventListener('selectstart', refuse);
  return () => table?.removeEventListener('selectstart', refuse);
}

export const UNITS_TRAY = 'own-units';

export const SHORTCUTS = [
  { key: 'u', does: 'List your units', run: () => toggleTray(UNITS_TRAY) },
  { key: 'e', does: 'End the phase', run: endPhase },
  { key: 'z', does: 'Undo', run: undo },
  { key: 'y', does: 'Redo', run: redo },
  { key: 'escape', does: 'Cancel, or skip ahead', run: () => (useGame.getState().frame ? skipPlayback() : cancel()) },
];

export function useShortcuts() {
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const typing =
        event.target instanceof Element && event.target.matches('input:not([type=checkbox]), textarea, select');
      const modified = event.ctrlKey || event.metaKey || event.altKey;
      if (typing || modified || event.repeat || document.querySelector('dialog[open]')) return;
      SHORTCUTS.find(({ key }) => key === event.key.toLowerCase())?.run();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
