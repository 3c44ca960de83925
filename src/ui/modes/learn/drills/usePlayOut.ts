import { useEffect, useState } from 'react';
import type { Scene } from './scenes';

/** The position, and once `play` is called, the scenes one after another. The last one stays. */
export function usePlayOut(position: Scene, scenes: Scene[]) {
  const [shown, setShown] = useState<number | null>(null);
  const scene = shown === null ? position : (scenes[shown] ?? scenes.at(-1) ?? position);
  useEffect(() => {
    if (shown === null || shown >= scenes.length - 1) return;
    const timer = setTimeout(() => setShown(shown + 1), scene.ms);
    return () => clearTimeout(timer);
  }, [shown, scene, scenes]);
  return { scene, play: () => setShown(0), rewind: () => setShown(null), played: shown !== null };
}
