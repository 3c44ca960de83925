import { useCallback, useEffect, useLayoutEffect, useMemo, useSyncExternalStore } from 'react';
import { redo, skipPlayback, undo, useGame } from '../../store/game';
import { cancel, endPhase, toggleTray } from '../../store/orders';
import { useSettings } from '../../store/settings';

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

/** Safari grants the lock only during a tap or a key press, and every browser drops it with a hidden tab. */
const CHANCES_TO_LOCK = ['visibilitychange', 'pointerup', 'keydown'];

/** Keeps the screen on. Plain http has no such lock. */
export function useWakeLock() {
  useEffect(() => {
    let lock: WakeLockSentinel | undefined;
    let closed = false;
    const isHeld = () => lock?.released === false;
    const request = async () => {
      if (document.hidden || isHeld()) return;
      const granted = await navigator.wakeLock?.request('screen').catch(() => undefined);
      if (closed || isHeld()) void granted?.release();
      else lock = granted;
    };
    void request();
    for (const type of CHANCES_TO_LOCK) document.addEventListener(type, request, true);
    return () => {
      closed = true;
      for (const type of CHANCES_TO_LOCK) document.removeEventListener(type, request, true);
      void lock?.release();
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

const LETTER_KEYS = [
  { key: 'U', does: 'List your units', run: () => toggleTray(UNITS_TRAY) },
  { key: 'E', does: 'End the phase', run: endPhase },
  { key: 'Z', does: 'Undo', run: undo },
  { key: 'Y', does: 'Redo', run: redo },
];
const OTHER_KEYS = [
  { key: 'Ctrl/⌘+Z', does: 'Undo', run: undo },
  { key: 'Ctrl/⌘+Shift+Z', does: 'Redo', run: redo },
  { key: 'Escape', does: 'Cancel, or skip ahead', run: () => (useGame.getState().frame ? skipPlayback() : cancel()) },
];

export const keysOf = ({ letterKeys }: { letterKeys: boolean }) =>
  letterKeys ? [...LETTER_KEYS, ...OTHER_KEYS] : OTHER_KEYS;

const nameOf = ({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent) =>
  (ctrlKey || metaKey ? `Ctrl/⌘+${shiftKey ? 'Shift+' : ''}` : '') + (key.length === 1 ? key.toUpperCase() : key);

/** The keys work from the table's first frame: a plain effect can come later than a quick player's first key. */
export function useShortcuts() {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const typing =
        event.target instanceof Element && event.target.matches('input:not([type=checkbox]), textarea, select');
      if (typing || event.altKey || event.repeat || document.querySelector('dialog[open]')) return;
      const pressed = keysOf(useSettings.getState()).find(({ key }) => key === nameOf(event));
      // Safari's own Cmd+Z would reopen a closed tab.
      if (pressed && event.metaKey) event.preventDefault();
      pressed?.run();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
