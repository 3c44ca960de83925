import { type MouseEvent, useEffect, useRef } from 'react';
import { afterPaint } from '../after-paint';

const INPUTS = ['keydown', 'pointerdown'];

/** Whether the last thing that the player did was on the keyboard. */
let byKey = false;
const noteInput = ({ type }: Event) => {
  byKey = type === 'keydown';
};

/**
 * Moves the focus to what the dock asks, and rescues it when its button goes. Focusing an element, or removing the
 * focused one, forces a layout, so both are kept out of the work between a tap and its paint.
 */
export function useDockFocus(step: string, tray: string | null, state: unknown) {
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    for (const type of INPUTS) addEventListener(type, noteInput, true);
    return () => {
      for (const type of INPUTS) removeEventListener(type, noteInput, true);
    };
  }, []);
  useEffect(() => {
    const dock = ref.current;
    const lead = () => {
      const lost = document.activeElement === document.body || document.activeElement === dock;
      if (!lost && !tray && !/^(confirm|refused|question)/.test(step)) return;
      const first = dock?.querySelector<HTMLElement>('.tray button') ?? dock?.querySelector<HTMLElement>('[data-lead]');
      (first ?? dock)?.focus({ preventScroll: true });
    };
    // The next key may follow at once.
    return byKey ? lead() : afterPaint(lead);
  }, [step, tray, state]);
  const isOnButton = ({ target }: MouseEvent) => target instanceof Element && target.closest('button') !== null;
  return {
    ref,
    onPointerDownCapture(event: MouseEvent) {
      const dock = ref.current;
      if (isOnButton(event) || dock?.contains(document.activeElement)) dock?.focus({ preventScroll: true });
    },
    // The dock keeps the focus. The button would take it as the finger lifts, only to be removed.
    onMouseDownCapture: (event: MouseEvent) => isOnButton(event) && event.preventDefault(),
  };
}
