import { useEffect } from 'react';
import type { View } from '../../../engine/app';
import { useGame } from '../../../store/game';
import { useSettings } from '../../../store/settings';
import { afterPaint } from '../after-paint';
import { notesOf } from './notes';
import { noiseOf, play, startBed } from './voices';

/** Zeds this many moves from town are not yet heard. */
const EARSHOT = 6;

const dangerOf = (view: View | null) =>
  !view || view.ending ? 0 : (EARSHOT - Math.max(1, Math.min(EARSHOT, ...Object.values(view.threats)))) / (EARSHOT - 1);

/** Gives each event its sound as it is shown, over a bed that follows the nearest Zeds. */
export default function Sounds() {
  useEffect(() => {
    // Safari's Lockdown Mode has no Web Audio.
    if (typeof AudioContext === 'undefined') return;
    // Opening the audio device is slow, so it does not wait for the tap that first needs it.
    const audio = new AudioContext();
    const noise = noiseOf(audio);
    const [effects, bed] = [new GainNode(audio), new GainNode(audio, { gain: 0 })];
    effects.connect(audio.destination);
    bed.connect(audio.destination);
    const tighten = startBed(bed, noise);
    tighten(dangerOf(useGame.getState().view));

    const mix = () => {
      const { effectsVolume, bedVolume } = useSettings.getState();
      effects.gain.setTargetAtTime(effectsVolume / 100, audio.currentTime, 0.02);
      bed.gain.setTargetAtTime(document.hidden ? 0 : bedVolume / 100, audio.currentTime, 0.2);
    };
    mix();
    const listening = new AbortController();
    document.addEventListener('visibilitychange', mix, { signal: listening.signal });
    // Browsers keep it silent until it is resumed during a tap.
    const wake = () => audio.state !== 'running' && void audio.resume();
    document.addEventListener('click', wake, { signal: listening.signal });

    let callOff = () => {};
    const sound = (notes: ReturnType<typeof notesOf>) => {
      if (notes.length === 0) return;
      wake();
      // A hidden tab paints nothing, and must not save up its sounds for the players' return.
      callOff();
      callOff = afterPaint(() => {
        for (const note of notes) play(effects, noise, note);
      });
    };
    const stopMixing = useSettings.subscribe(({ effectsVolume }, before) => {
      mix();
      if (effectsVolume !== before.effectsVolume) sound([['triangle', 440, 440, 0, 0.2]]);
    });
    const stopFollowing = useGame.subscribe(({ beat, view }, before) => {
      if (dangerOf(view) !== dangerOf(before.view)) tighten(dangerOf(view));
      // Zeds that walk together groan once.
      if (beat && beat !== before.beat) sound([...new Set(beat.events.flatMap(notesOf))]);
    });
    return () => {
      listening.abort();
      stopMixing();
      stopFollowing();
      callOff();
      void audio.close();
    };
  }, []);
  return null;
}
