import { type Action, dealtAfresh, readState } from '../engine/app';
import {
  backAt,
  isSameTable,
  lastSnapshot,
  newId,
  randomSeed,
  retrace,
  type Session,
  sessionFrom,
  withRedo,
} from './session';

/** The session at one of its checkpoints, unless today's rules cannot make sense of it. */
function atCheckpoint(session: Session, index: number): Session | null {
  const checkpoint = session.checkpoints[index];
  const reading = readState(lastSnapshot(session.checkpoints.slice(0, index + 1)), { lenient: true });
  if (!checkpoint || !reading.ok || reading.rolledBack) return null;
  const { state } = reading;
  const { actions, lines } = checkpoint;
  return backAt(session, { state, actions, lines, linesAtRest: state.decision ? 0 : lines });
}

/**
 * The session at a checkpoint and after each action up to the next one. If today's rules refuse one of those actions,
 * or end up anywhere else, the steps between never happened that way, and only the checkpoint is given.
 */
function replayStretch(session: Session, index: number): Session[] {
  const start = atCheckpoint(session, index);
  if (!start) return [];
  const next = session.checkpoints[index + 1];
  // A game that stands at rest has answered all that it was asked.
  const afterTheLast: Action | undefined = session.state.decision ? undefined : { type: 'end-phase' };
  const steps = [];
  let now = start;
  for (const action of session.actions.slice(start.actions.length, next?.actions)) {
    steps.push(now);
    const step = retrace(now, action, session.actions[now.actions.length + 1] ?? afterTheLast);
    if ('refusal' in step) return [start];
    now = step.session;
  }
  const goal = next ? atCheckpoint(session, index + 1) : session;
  return goal && isSameTable(now.state, goal.state) ? steps : [start];
}

const stretches = new WeakMap<Session, Session[][]>();

function stretchOf(session: Session, index: number): Session[] {
  const known = stretches.get(session) ?? [];
  stretches.set(session, known);
  known[index] ??= replayStretch(session, index);
  return known[index];
}

/**
 * The game as it stood after so many actions. Where a change to the rules has made that moment unreachable, it is the
 * nearest earlier one, as `actions.length` shows, or null if there is none.
 */
export function sessionAt(session: Session, actions: number): Session | null {
  if (actions >= session.actions.length) return session;
  for (let index = session.checkpoints.findLastIndex((point) => point.actions <= actions); index >= 0; index--) {
    const found = stretchOf(session, index).findLast((step) => step.actions.length <= actions);
    if (found) return found;
  }
  return null;
}

/** The first moment that can be reached after so many actions: the next one, unless the rules have changed. */
export function sessionAfter(session: Session, actions: number): Session {
  const { checkpoints } = session;
  for (
    let index = checkpoints.findLastIndex((point) => point.actions <= actions);
    index < checkpoints.length;
    index++
  ) {
    const found = stretchOf(session, index).find((step) => step.actions.length > actions);
    if (found) return found;
  }
  return session;
}

/** The first moment of a round at which the players had a say. A round that never asked them gives the next. */
export function roundStart(session: Session, round: number): Session | null {
  const reached = session.checkpoints.findIndex((point) => point.round >= round);
  const before = (reached < 0 ? session.checkpoints.length : reached) - 1;
  const steps = [before, reached].flatMap((index) => (index < 0 ? [] : stretchOf(session, index)));
  return [...steps, session].find(({ state }) => state.world.round >= round) ?? null;
}

/** The same game, taken back to an earlier moment of its own. Redo leads forward again until something else is played. */
export function rewound(session: Session, earlier: Session): Session {
  const later = session.actions.slice(earlier.actions.length).reverse();
  const knowsMore = earlier.actions.length < session.floor.actions;
  return withRedo({ ...earlier, rewound: session.rewound || knowsMore }, [...session.undone, ...later]);
}

/**
 * A new game that goes on from a moment of `game`, and counts as rewound. While `game` is unfinished, the copy must not
 * show its cards and dice: it is dealt afresh, and begins here, so that no rewind leads back to the old deal.
 */
export function branched(moment: Session, game: Session): Session {
  if (game.state.world.ending) return { ...moment, id: newId(), began: Date.now(), rewound: true, undone: [] };
  const { state, names, log, linesAtRest, origin, actor } = moment;
  const copy = dealtAfresh(state, randomSeed());
  return { ...moment, ...sessionFrom(copy, names, log.slice(0, linesAtRest)), origin, actor, rewound: true };
}
