import { type Action, type GameState, type Refusal, type Setup, watchAction, watchNewGame } from '../engine';
import { type Frame, framesOf, type LogLine, lineOf } from './log';

/** One game, as plain JSON. */
export interface Session {
  id: string;
  setup: Setup;
  /** One name for each player. */
  names: string[];
  actions: Action[];
  state: GameState;
  log: LogLine[];
  /** The game just after the last roll or reveal, and how many actions and log lines led there. Undo stops here. */
  floor: { state: GameState; actions: number; lines: number };
  /** Actions taken back, the next to redo last. */
  undone: Action[];
}

/** A session, and the events that brought it there. */
export interface Step {
  session: Session;
  frames: Frame[];
}

/** A session that begins at any position. */
export function sessionFrom(state: GameState, names: string[] = [], log: LogLine[] = []): Session {
  const { setup } = state.world;
  return {
    id: Date.now().toString(36) + Math.random().toString(36).slice(2, 8),
    setup,
    names: Array.from({ length: setup.players ?? 1 }, (_, seat) => names[seat]?.trim() || `Player ${seat + 1}`),
    actions: [],
    state,
    log,
    floor: { state, actions: 0, lines: log.length },
    undone: [],
  };
}

export function newSession(setup: Setup, names: string[] = []): Step {
  const opening = watchNewGame(setup);
  const frames = framesOf(opening);
  return { session: sessionFrom(opening.state, names, frames.map(lineOf)), frames };
}

export function advance(session: Session, action: Action): Step | { refusal: Refusal } {
  const result = watchAction(session.state, action);
  if (!result.ok) return { refusal: result.refusal };
  const { state, events } = result;
  const frames = framesOf(result);
  const actions = [...session.actions, action];
  const log = [...session.log, ...frames.map(lineOf)];
  const revealed = events.some((event) => event.reveals);
  const floor = revealed ? { state, actions: actions.length, lines: log.length } : session.floor;
  return { session: { ...session, actions, state, log, floor, undone: [] }, frames };
}

export const canUndo = (session: Session) => session.actions.length > session.floor.actions;

/** Takes back the last action, by playing the others again from the last roll or reveal. */
export function undone(session: Session): Session {
  const last = session.actions.at(-1);
  if (!last || !canUndo(session)) return session;
  const { floor } = session;
  let earlier: Session = {
    ...session,
    state: floor.state,
    actions: session.actions.slice(0, floor.actions),
    log: session.log.slice(0, floor.lines),
  };
  for (const action of session.actions.slice(floor.actions, -1)) {
    const step = advance(earlier, action);
    // The rules have changed since this game was saved.
    if ('refusal' in step) return session;
    earlier = step.session;
  }
  return { ...earlier, undone: [...session.undone, last] };
}

export function redone(session: Session): Step | null {
  const action = session.undone.at(-1);
  const step = action && advance(session, action);
  if (!step || 'refusal' in step) return null;
  return { ...step, session: { ...step.session, undone: session.undone.slice(0, -1) } };
}
