import {
  type Action,
  type Chore,
  choreOf,
  type Frame,
  type GameEvent,
  type GameState,
  isMidShare,
  isMidToll,
  type Split,
  type TollWay,
  tollAnswer,
  viewOf,
} from '../engine/app';
import { logLineOf, NOTE_RULE } from './log';
import { canUndo, type Played, playAction, redone, type Session, undone } from './session';
import type { Ceremony } from './settings';

/** The steps that the table leaves to the players, and the cards that they have put aside, with the round. */
export interface Asks {
  groups: readonly Ceremony[];
  aside?: { round: number; cards: readonly string[] } | null;
}

function choreAt(state: GameState, { groups, aside }: Asks): Chore | null {
  const chore = choreOf(state, aside?.round === state.world.round ? aside.cards : []);
  return chore && !groups.some((group) => group === chore.group) ? chore : null;
}

const joined = (first: Played, next: Played): Played => ({ ...next, frames: [...first.frames, ...next.frames] });

function noted(session: Session, text?: string): Played {
  if (!text) return { session, frames: [] };
  const { state, log } = session;
  const { round, phase } = state.world;
  const event: GameEvent = {
    type: 'effect',
    rule: NOTE_RULE,
    says: text,
    text,
    round,
    phase,
    units: [],
    spaces: [],
    mentions: [],
    reveals: false,
  };
  const frame: Frame = {
    event,
    get view() {
      return viewOf(state);
    },
  };
  return { session: { ...session, log: [...log, logLineOf(frame)] }, frames: [frame] };
}

/** Takes every step that has nothing to weigh. `own` counts the actions up to the players' last. */
export function withChores(step: Played, asks: Asks, own = step.session.actions.length): Played {
  const chore = choreAt(step.session.state, asks);
  if (!chore) return step;
  const told = joined(step, noted(step.session, chore.note));
  const next = playAction(told.session, chore.action);
  if ('refusal' in next) return step;
  const done = withChores(joined(told, next), asks, own);
  const undoable = ({ session }: Played) => session.floor.actions < own;
  return chore.group === 'phase-end' && undoable(step) && !undoable(done) ? step : done;
}

export function answered(step: Played, answer: Action): Played {
  const next = playAction(step.session, answer);
  return 'refusal' in next ? step : joined(step, next);
}

/** Gives a split's Hits one by one, for as long as the game asks for them. */
export function sharedOut(session: Session, split: Split): Played {
  let step: Played = { session, frames: [] };
  for (const option of split.flatMap(({ unit, hits }) => Array<string>(hits).fill(unit))) {
    const next = playAction(step.session, { type: 'choose', option });
    if ('refusal' in next) break;
    step = joined(step, next);
    if (!isMidShare(step.session.state)) break;
  }
  return step;
}

/** Pays a toll point by point, until it is paid or something else is asked. */
export function paid(session: Session, points: readonly TollWay[]): Played {
  let step: Played = { session, frames: [] };
  do {
    const answer = tollAnswer(step.session.state, points);
    const next = answer ? answered(step, answer) : step;
    if (next === step) break;
    step = next;
  } while (isMidToll(step.session.state));
  return step;
}

const isPassedThrough = ({ state }: Session, asks: Asks) =>
  ((isMidShare(state) || isMidToll(state)) && !asks.groups.includes('hits')) || choreAt(state, asks) !== null;

/** Takes back the players' last step, with all that followed by itself. */
export function ownUndone(session: Session, asks: Asks): Session {
  const earlier = undone(session);
  return earlier !== session && canUndo(earlier) && isPassedThrough(earlier, asks) ? ownUndone(earlier, asks) : earlier;
}

export function ownRedone(session: Session, asks: Asks): Played | null {
  const step = redone(session);
  const next = step && isPassedThrough(step.session, asks) && ownRedone(step.session, asks);
  return step && next ? joined(step, next) : step;
}
