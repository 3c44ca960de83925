import type { GameEvent } from '../../../engine/app';

/**
 * Starts at a pitch in hertz, slides to another, and fades: times in seconds. The pitch of `noise` is that of the
 * filter that it is heard through.
 */
export type Note = [
  wave: OscillatorType | 'noise',
  from: number,
  to: number,
  start: number,
  length: number,
  gain?: number,
];

const later = (notes: Note[], by: number) =>
  notes.map(([wave, from, to, start, length, gain]): Note => [wave, from, to, start + by, length, gain]);
const tune = (pitches: number[], gap: number, length: number) =>
  pitches.map((pitch, index): Note => ['triangle', pitch, pitch, index * gap, length]);

const DICE = [0, 0.07, 0.16, 0.28, 0.42].map(
  (start, index): Note => ['noise', 3200 - index * 350, 1400, start, 0.04, 4],
);
const TRAIN: Note[] = [
  ...[370, 466, 554].map((pitch): Note => ['triangle', pitch, pitch * 0.98, 0, 0.5, 0.7]),
  ...[0.2, 0.38, 0.53, 0.66, 0.77].map((start): Note => ['noise', 900, 400, start, 0.11, 3]),
];
const SHOT: Note[] = [
  ['noise', 3000, 250, 0, 0.3, 7],
  ['sine', 180, 50, 0, 0.12, 2],
];
const GROAN: Note[] = [
  ['sawtooth', 82, 55, 0, 0.55, 0.7],
  ['sawtooth', 87, 52, 0.03, 0.5, 0.7],
  ['noise', 520, 260, 0, 0.5, 2],
];
const THUD: Note[] = [
  ['sine', 150, 45, 0, 0.2, 2],
  ['noise', 500, 150, 0, 0.09, 4],
];
const STEP: Note[] = [['sine', 240, 110, 0, 0.07]];
const CARD: Note[] = [['noise', 1200, 5000, 0, 0.12, 2]];
const RUMOR = tune([587, 740, 880, 1109, 1480], 0.11, 0.9);
const CRASH: Note[] = [['noise', 1800, 90, 0, 1.5, 7], ...THUD, ...later(THUD, 0.35)];
const SIREN = [0, 0.9].flatMap((start): Note[] => [
  ['sawtooth', 380, 720, start, 0.6, 0.6],
  ['sawtooth', 720, 380, start + 0.4, 0.6, 0.6],
]);

const DRAMAS: Record<string, Note[]> = {
  outbreak: SIREN,
  'super-zed': [['sawtooth', 110, 36, 0, 1.5, 1.4], ['sawtooth', 117, 41, 0, 1.4], ...THUD, ...later(THUD, 0.5)],
  wreck: [['square', 1900, 1200, 0, 0.45, 0.3], ...later(CRASH, 0.25)],
  bridge: [['sawtooth', 320, 70, 0, 0.7, 0.6], ...later(CRASH, 0.4)],
  'saving-roll': [...THUD, ...later(THUD, 0.25), ...later(DICE, 0.3)],
  devoured: [...GROAN, ['sawtooth', 900, 240, 0.45, 0.6, 0.4], ...later(GROAN, 0.6), ...later(THUD, 0.8)],
  village: [['noise', 300, 1600, 0, 1.4, 5], ...tune([294, 294], 0.6, 0.9)],
  death: [...tune([196, 196], 0.9, 1.8), ...tune([466, 466], 0.9, 0.9)],
};

export function notesOf(event: GameEvent): Note[] {
  if (event.drama) return DRAMAS[event.drama.kind] ?? CRASH;
  switch (event.type) {
    case 'roll':
    case 'dice-changed':
      return DICE;
    case 'move':
      return event.how === 'ride' ? TRAIN : event.how === 'advance' ? GROAN : STEP;
    case 'combat':
      return event.combat.kind === 'gunfire' ? SHOT : GROAN;
    case 'combat-result':
      return event.result.dealt + event.result.taken > 0 ? [...THUD, ...later(THUD, 0.16)] : [];
    case 'hits':
    case 'killed':
      return THUD;
    case 'card':
      return event.deck === 'rumor' ? RUMOR : CARD;
    case 'end':
      return tune(event.outcome === 'won' ? [262, 330, 392, 523] : [220, 208, 165, 110], 0.22, 0.7);
    default:
      return [];
  }
}
