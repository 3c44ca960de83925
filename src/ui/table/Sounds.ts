import { useEffect } from 'react';
import type { GameEvent } from '../../engine/app';
import { useGame } from '../../store/game';
import { afterPaint } from './after-paint';

/** Starts at a pitch in hertz, slides to another, and fades: times in seconds. */
type Note = [wave: OscillatorType, from: number, to: number, start: number, length: number];

const DICE: Note[] = [0, 0.07, 0.16, 0.28].map((start, index) => ['square', 900 - index * 130, 250, start, 0.025]);
const WHISTLE: Note[] = [370, 466, 554].map((pitch) => ['triangle', pitch, pitch * 0.98, 0, 0.45]);
const GROAN: Note[] = [
  ['sawtooth', 82, 55, 0, 0.45],
  ['sawtooth', 87, 52, 0.03, 0.4],
];
const STEP: Note[] = [['sine', 240, 110, 0, 0.07]];
const THUD: Note[] = [
  ['sine', 150, 45, 0, 0.2],
  ['square', 90, 40, 0, 0.06],
];
const CARD: Note[] = [['triangle', 300, 1100, 0, 0.08]];
const tune = (pitches: number[]): Note[] =>
  pitches.map((pitch, index) => ['triangle', pitch, pitch, index * 0.22, 0.7]);

function notesOf(event: GameEvent): Note[] {
  switch (event.type) {
    case 'roll':
      return DICE;
    case 'move':
      return event.how === 'ride' ? WHISTLE : event.how === 'advance' ? GROAN : STEP;
    case 'hits':
    case 'killed':
      return THUD;
    case 'card':
      return CARD;
    case 'end':
      return tune(event.outcome === 'won' ? [262, 330, 392, 523] : [220, 208, 165, 110]);
    default:
      return [];
  }
}

function play(audio: AudioContext, [wave, from, to, start, length]: Note) {
  const at = audio.currentTime + start;
  const voice = new OscillatorNode(audio, { type: wave });
  const loudness = new GainNode(audio);
  voice.frequency.setValueAtTime(from, at).exponentialRampToValueAtTime(to, at + length);
  loudness.gain.setValueAtTime(0.001, at).linearRampToValueAtTime(0.05, at + 0.01);
  loudness.gain.exponentialRampToValueAtTime(0.001, at + length);
  voice.connect(loudness).connect(audio.destination);
  voice.start(at);
  voice.stop(at + length);
}

/** Gives each event its sound as it is shown. */
export default function Sounds() {
  useEffect(() => {
    // Safari's Lockdown Mode has no Web Audio.
    if (typeof AudioContext === 'undefined') return;
    // Opening the audio device is slow, so it does not wait for the tap that first needs it.
    const audio = new AudioContext();
    let callOff = () => {};
    const stop = useGame.subscribe(({ frame }, before) => {
      const notes = frame && frame !== before.frame ? notesOf(frame.event) : [];
      if (notes.length === 0) return;
      // Browsers keep it silent until it is resumed during a tap.
      if (audio.state !== 'running') void audio.resume();
      // A hidden tab paints nothing, and must not save up its sounds for the players' return.
      callOff();
      callOff = afterPaint(() => {
        for (const note of notes) play(audio, note);
      });
    });
    return () => {
      stop();
      callOff();
      void audio.close();
    };
  }, []);
  return null;
}
