import { type EndingView, isInPlay, type Passage, passageFor, type Role, type View } from '../../engine/app';
import type { Night } from './night';

function factsOf(view: View, { outcome, epilogue: { end }, goal }: EndingView) {
  const living = view.pieces.filter(isInPlay);
  const many = (role: Role, at?: string) =>
    living.filter((piece) => piece.role === role && piece.at === (at ?? piece.at)).length;
  const own = view.goals.filter(({ stake }) => stake === 'won');
  return {
    won: outcome === 'won',
    dawn: end === 'dawn',
    fallen: end === 'fallen',
    /** The id of the goal that decided it. */
    decidedBy: goal,
    /** Of each goal that must be won, in order. */
    met: own.map(({ status }) => status === 'met'),
    trains: many('vehicle'),
    inCamp: many('refugees', 'camp'),
    isAwake: (id: string) => living.some((piece) => piece.id === id && !piece.coma),
  };
}

type Facts = ReturnType<typeof factsOf>;

const FALLEN: Passage<Facts>[] = [
  [
    (f) => f.decidedBy === 'town-center',
    'The Zeds reach Town Center before the sun does, and the night’s work ends there.',
  ],
  [
    (f) => f.decidedBy === 'chaos-pool',
    'One street too many is lost. Before the sun is up, Farmingdale is a ghost town.',
  ],
];

/** What can be told in place of a Night's `won` and `lost`, which must be true of any win and any loss. */
const PASSAGES: Record<string, Passage<Facts>[]> = {
  'milk-run': [
    [
      (f) => f.dawn && !f.won && !!f.met[0],
      'Morning finds food enough on the shelves, and too few shells to guard it.',
    ],
    [(f) => f.dawn && !f.won && !!f.met[1], 'Morning finds shells enough in the armoury, and too little to eat.'],
    [(f) => f.dawn && !f.won, 'The stores are counted at sunrise. Both the food and the shells come up short.'],
  ],
  'last-train': [[(f) => !f.won && !f.fallen, 'The platform lamps burn on for people who do not come.']],
  whispers: [[(f) => f.dawn && !f.won, 'At sunrise the thing from the highway is still on its feet.']],
  'bridge-is-out': [
    [
      (f) => f.dawn && !f.won && !!f.met[0],
      'The fever has broken by sunrise, but nobody from Beauxville has come home.',
    ],
    [(f) => f.dawn && !f.won && !!f.met[1], 'Refugees have been brought in, to a town where the fever has not broken.'],
    [(f) => f.dawn && !f.won, 'The sun comes up on a fever unbroken, and nobody from Beauxville has come home.'],
    [(f) => !f.won && !f.fallen, 'There is nobody left to bring home from Beauxville.'],
  ],
  'hold-the-junction': [
    [
      (f) => !f.won && !f.fallen,
      'With nobody holding the Plant, the streetlamps go out one by one, all the way to Town Center.',
    ],
  ],
  'ghost-town': [
    [(f) => f.dawn && !f.won, 'The town sees the morning, but too much of the county still lies in ruins.'],
  ],
  'doctors-diary': [
    [
      (f) => f.won && f.isAwake('professor-agee'),
      'Dawn finds Agee with ink to the elbows, and the answer in one hand.',
    ],
    [
      (f) => f.dawn && !f.won,
      'The town sees the dawn, but the notes in the Laboratory break off in the middle of a line.',
    ],
  ],
  evacuation: [
    [
      (f) => f.won && f.inCamp >= 3,
      'The Camp is full and loud. It is the best sound that Farmingdale has heard in weeks.',
    ],
    [(f) => !f.won && !f.fallen, 'The count at the Camp gate comes up short, however often they take it.'],
  ],
  'dawn-express': [
    [
      (f) => f.won && f.trains === 2,
      'Two whistles sound across the valley as the sun clears the hills. Farmingdale stands, and it will go on standing.',
    ],
  ],
};

/** The words that end a try at one of the campaign's Nights. */
export const lastWords = (night: Night, view: View, ending: EndingView): string =>
  passageFor([...(PASSAGES[night.id] ?? []), ...FALLEN], factsOf(view, ending)) ?? night[ending.outcome];
