import { useEffect, useMemo, useState } from 'react';
import { type Frame, viewOf, watchAction } from '../../../../engine/app';
import type { Question } from '../../../../learn/drills/drill';
import { beatOf, isHeading, TEMPO } from '../../../../store/pacing';
import { useSettings } from '../../../../store/settings';

function watch({ state, actions }: Question) {
  const frames: Frame[] = [];
  let now = state;
  for (const action of actions) {
    const outcome = watchAction(now, action);
    if (!outcome.ok) throw new Error(outcome.refusal.message);
    now = outcome.state;
    frames.push(...outcome.frames);
  }
  const told = frames.filter(({ event }) => !isHeading(event) && !(event.type === 'card' && event.deck === 'event'));
  return { frames: told, before: viewOf(state), after: viewOf(now) };
}

/** The position, and once `play` is called, what really happens in it, beat by beat. */
export function usePlayOut(question: Question) {
  const { frames, before, after } = useMemo(() => watch(question), [question]);
  const tempo = useSettings(({ speed }) => TEMPO[speed]);
  const [shown, setShown] = useState<number | null>(null);
  const motion = useMemo(() => {
    if (shown === null || shown >= frames.length || tempo === 0) return undefined;
    const { events, ms } = beatOf(frames.slice(shown));
    return { events, ms: ms * tempo };
  }, [frames, shown, tempo]);
  useEffect(() => {
    if (!motion) return;
    const timer = setTimeout(() => setShown((from) => (from ?? 0) + motion.events.length), motion.ms);
    return () => clearTimeout(timer);
  }, [motion]);
  const playing = motion && frames[(shown ?? 0) + motion.events.length - 1]?.view;
  return {
    view: shown === null ? before : (playing ?? after),
    motion,
    events: frames.map(({ event }) => event),
    play: () => setShown(0),
    rewind: () => setShown(null),
    played: shown !== null,
  };
}
