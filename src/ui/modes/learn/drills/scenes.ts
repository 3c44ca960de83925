import { type Action, type Frame, type GameState, type View, viewOf, watchAction } from '../../../../engine/app';
import { isRight, type Question, type Supposed } from '../../../../learn/drills/drill';
import { type Mistake, mistakeOf } from '../../../../learn/drills/mistake';
import { beatOf, isHeading } from '../../../../store/pacing';
import type { BoardProps } from '../../../table/board/Board';

/** What the board shows for a while. */
export interface Scene extends Pick<BoardProps, 'view' | 'motion' | 'ghost'> {
  ms: number;
  /** Whose version it is. The bare position is nobody's. */
  of?: 'player' | 'rules';
  notes?: Mistake['notes'];
}

/** A card's beat is long for reading it, and here no card is shown. */
const LONGEST_BEAT = 900;
/** Time to read what is wrong, at any speed. */
const READING = 2400;
const RESET = 500;

export function watch(state: GameState, actions: Action[]) {
  const frames: Frame[] = [];
  let now = state;
  for (const action of actions) {
    const outcome = watchAction(now, action);
    if (!outcome.ok) throw new Error(outcome.refusal.message);
    now = outcome.state;
    frames.push(...outcome.frames);
  }
  const told = frames.filter(({ event }) => !isHeading(event) && !(event.type === 'card' && event.deck === 'event'));
  return { frames: told, after: viewOf(now) };
}

function beatsOf(frames: Frame[], tempo: number): Scene[] {
  const { events, ms } = beatOf(frames);
  const view = frames[events.length - 1]?.view;
  if (!view || tempo === 0) return [];
  const motion = { events, ms: Math.min(ms, LONGEST_BEAT) * tempo };
  return [{ view, motion, ms: motion.ms }, ...beatsOf(frames.slice(events.length), tempo)];
}

/** The table as the player thought that it would be. */
function supposing(view: View, supposed: Supposed[]): Pick<Scene, 'view' | 'ghost'> {
  const rumors = supposed.flatMap((one) => ('rumorAt' in one ? one.rumorAt : []));
  const units = supposed.filter((one) => 'unit' in one);
  const gone = units.filter(({ at }) => at === 'gone').map(({ unit }) => unit);
  const [ghost] = units.flatMap(({ unit, at, side }) => {
    const piece = view.pieces.find(({ id }) => id === unit);
    return piece && at !== 'gone' ? { piece: side ? { ...piece, side } : piece, at } : [];
  });
  return {
    ghost,
    view: {
      ...view,
      pieces: view.pieces.filter(({ id }) => !gone.includes(id)),
      spaces: view.spaces.map((space) => (rumors.includes(space.id) ? { ...space, hiddenRumor: true } : space)),
    },
  };
}

function mistaken(question: Question, picked: string[], tempo: number): Scene[] {
  const { actions, supposed, notes } = mistakeOf(question, picked);
  const { frames, after } = watch(question.state, actions);
  const scenes: Scene[] = [...beatsOf(frames, tempo), { ...supposing(after, supposed), notes, ms: READING }];
  return [
    ...scenes.map((scene): Scene => ({ ...scene, of: 'player' })),
    { view: viewOf(question.state), of: 'rules', ms: RESET * tempo },
  ];
}

/** A wrong answer as far as it goes, and then what really happens. */
export function scenesOf(question: Question, picked: string[], tempo: number): Scene[] {
  const { frames, after } = watch(question.state, question.actions);
  const truth = [...beatsOf(frames, tempo), { view: after, ms: 0 }].map((scene): Scene => ({ ...scene, of: 'rules' }));
  return isRight(question, picked) ? truth : [...mistaken(question, picked, tempo), ...truth];
}
