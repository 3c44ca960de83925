import { TAP_SLOP } from '../board/usePointer';

/** Every touch brings these, and React would search the table for a handler of each. The table has none. */
const UNHEARD = ['pointerover', 'pointerout', 'gotpointercapture', 'lostpointercapture'];

/**
 * Clicks a button as the finger lifts. Left to itself, the browser first searches around the finger and plays the
 * touch again as a mouse, which takes longer than the table's answer.
 */
export function withQuickTaps(table: HTMLElement) {
  let press: { button: HTMLButtonElement; x: number; y: number } | null = null;
  const listening = new AbortController();
  const { signal } = listening;

  const onDown = ({ target, pointerType, isPrimary, clientX, clientY }: PointerEvent) => {
    const button = pointerType === 'touch' && isPrimary && target instanceof Element && target.closest('button');
    press = button ? { button, x: clientX, y: clientY } : null;
  };
  const onMove = ({ clientX, clientY }: PointerEvent) => {
    if (press && Math.hypot(clientX - press.x, clientY - press.y) >= TAP_SLOP) press = null;
  };
  const onCancel = () => {
    press = null;
  };
  const onLift = (event: TouchEvent) => {
    const tapped = press?.button;
    press = null;
    if (!tapped || tapped.disabled || !event.cancelable) return;
    event.preventDefault();
    tapped.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1 }));
  };

  table.addEventListener('pointerdown', onDown, { signal });
  table.addEventListener('pointermove', onMove, { signal });
  table.addEventListener('pointercancel', onCancel, { signal });
  table.addEventListener('touchend', onLift, { signal });
  for (const type of UNHEARD) addEventListener(type, (event) => event.stopPropagation(), { signal, capture: true });
  return () => listening.abort();
}
