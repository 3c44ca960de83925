import { useSettings } from '../../../store/settings';

const FADE_MS = 120;

/** Runs an animation and returns what stops it. With reduced motion the element only fades in. */
export function play(
  element: Element | null,
  frames: Keyframe[],
  ms: number,
  easing = 'ease-in-out',
  onStart?: () => void,
) {
  if (useSettings.getState().speed === 'instant') return () => {};
  const animation = matchMedia('(prefers-reduced-motion: reduce)').matches
    ? element?.animate({ opacity: [0, 1] }, Math.min(ms, FADE_MS))
    : element?.animate(frames, { duration: ms, easing });
  // It starts once its layer has been drawn, and never if it is stopped before that.
  if (onStart) animation?.ready.then(onStart, () => {});
  return () => animation?.cancel();
}
