import {
  type Action,
  actionRefusal,
  type Frame,
  type GameState,
  isSame,
  openingOf,
  type Refusal,
  type Setup,
  watchAction,
  watchNewGame,
} from '../engine/app';
import { applyChange, changeBetween } from './changes';
import { isNote, type LogLine, logLineOf, NOTE_RULE, worthShowing } from './log';

/** The game at its start, or when it first came to rest in a round. It outlives any change to the rules. */
export interface Checkpoint {
  round: number;
  /** How many actions and log lines led there. */
  actions: number;
  lines: number;
  /** From the state of the checkpoint before. */
  change: unknown;
}

/** A state of a game, and how many actions and log lines led there. */
export interface Moment {
  state: GameState;
  actions: number;
  lines: number;
  linesAtRest: number;
}

/** Where a game came from. Its mode, in `modes/`, knows the other fields. */
export interface Origin {
  mode: string;
  [field: string]: unknown;
}

/** A game at its start, with the events of its setup if it had one. */
export type Deal = GameState | { state: GameState; frames: Frame[] };

export const stateOf = (deal: Deal) => ('frames' in deal ? deal.state : deal);

/** One game, as plain JSON. */
export interface Session {
  /** New each time the game is started or opened. */
  id: string;
  /** When the game began, in milliseconds since 1970. */
  began: number;
  origin: Origin;
  /** It has been taken back past a roll or reveal, or a copy of it has shown what lies ahead. */
  rewound: boolean;
  setup: Setup;
  /** One name for each player. */
  names: string[];
  /** The player who is acting, from 0. */
  actor: number;
  actions: Action[];
  state: GameState;
  log: LogLine[];
  /** How many log lines there were when the game last had no decision open. */
  linesAtRest: number;
  checkpoints: Checkpoint[];
  /** The game just after the last roll or reveal. Undo stops here. */
  floor: Moment;
  /** Actions taken back, the next to redo last. */
  undone: Action[];
}

/** A session, and the events that brought it there. */
export interface Played {
  session: Session;
  frames: Frame[];
}

export const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

export const randomSeed = () => Math.floor(Math.random() * 1_000_000);

/** A state with just enough of its open decision to know it again: the engine works that out afresh. */
export const snapshotOf = ({ world, resolving, decision }: GameState) =>
  decision ? { world, resolving, asked: { rule: decision.rule, options: decision.options } } : { world };

const unworded = ({ world }: GameState) => ({ ...world, ending: world.ending && { ...world.ending, cause: '' } });

/** Whether playing again has led to the table that was stored. Another release may word its ending differently. */
export const isSameTable = (one: GameState, other: GameState) => isSame(unworded(one), unworded(other));

/** The snapshot that the last of these checkpoints holds, unchecked. */
export const lastSnapshot = (checkpoints: Checkpoint[]) =>
  checkpoints.reduce<unknown>((before, { change }) => applyChange(before, change), null);

function withCheckpoint(checkpoints: Checkpoint[], state: GameState, actions: number, lines: number): Checkpoint[] {
  const { round } = state.world;
  const last = checkpoints.at(-1);
  if (last && (state.decision || last.round === round)) return checkpoints;
  const change = changeBetween(lastSnapshot(checkpoints), snapshotOf(state));
  return [...checkpoints, { round, actions, lines, change }];
}

/** A session that begins at any position. */
export function sessionFrom(state: GameState, names: string[] = [], log: LogLine[] = []): Session {
  const { setup } = state.world;
  const linesAtRest = state.decision ? 0 : log.length;
  return {
    id: newId(),
    began: Date.now(),
    origin: { mode: 'sandbox' },
    rewound: false,
    setup,
    names: Array.from({ length: setup.players ?? 1 }, (_, seat) => names[seat]?.trim() || `Player ${seat + 1}`),
    actor: 0,
    actions: [],
    state,
    log,
    linesAtRest,
    checkpoints: withCheckpoint([], state, 0, log.length),
    floor: { state, actions: 0, lines: log.length, linesAtRest },
    undone: [],
  };
}

export function dealtSession(origin: Origin, opening: Deal, names: string[] = []): Played {
  if (!('frames' in opening)) return { session: { ...sessionFrom(opening, names), origin }, frames: [] };
  const frames = worthShowing(opening.frames);
  const lines = frames.map(logLineOf);
  const setUp = frames.filter(({ event }) => event.round === 0);
  const summary = setUp.slice(-1).map((last) => ({ ...logLineOf(openingOf(last)), rule: NOTE_RULE }));
  const log = lines.toSpliced(setUp.length, 0, ...summary);
  return { session: { ...sessionFrom(opening.state, names, log), origin }, frames };
}

export const newSession = (setup: Setup, names: string[] = []) =>
  dealtSession({ mode: 'full', setup }, watchNewGame(setup), names);

export function playAction(session: Session, action: Action): Played | { refusal: Refusal } {
  const result = watchAction(session.state, action);
  if (!result.ok) return { refusal: result.refusal };
  const { state, events } = result;
  const frames = worthShowing(result.frames);
  const actions = [...session.actions, action];
  const log = [...session.log, ...frames.map(logLineOf)];
  const revealed = events.some((event) => event.reveals);
  const linesAtRest = state.decision ? session.linesAtRest : log.length;
  const floor = revealed ? { state, actions: actions.length, lines: log.length, linesAtRest } : session.floor;
  const checkpoints = withCheckpoint(session.checkpoints, state, actions.length, log.length);
  return { session: { ...session, actions, state, log, linesAtRest, checkpoints, floor, undone: [] }, frames };
}

/**
 * Plays an action of the past again, with the one that followed it in view. An offer that today's rules make, and that
 * the record does not answer, is declined as if it had never been made.
 */
export function retrace(session: Session, action: Action, following?: Action): Played | { refusal: Refusal } {
  const step = playAction(session, action);
  if ('refusal' in step || !following || !step.session.state.decision?.options.includes('pass')) return step;
  if (!actionRefusal(step.session.state, following)) return step;
  const { actions } = step.session;
  const declined = retrace(
    { ...step.session, actions: session.actions },
    { type: 'choose', option: 'pass' },
    following,
  );
  if ('refusal' in declined) return step;
  return { session: { ...declined.session, actions }, frames: [...step.frames, ...declined.frames] };
}

/** The session as it was at an earlier moment, from which on nothing can be undone. */
export function backAt(session: Session, moment: Moment): Session {
  return {
    ...session,
    state: moment.state,
    actions: session.actions.slice(0, moment.actions),
    log: session.log.slice(0, moment.lines),
    linesAtRest: moment.linesAtRest,
    checkpoints: session.checkpoints.filter(({ actions }) => actions <= moment.actions),
    floor: moment,
    undone: [],
  };
}

export const canUndo = (session: Session) => session.actions.length > session.floor.actions;

/** Takes back the last action, by playing the others again from the last roll or reveal. */
export function undone(session: Session): Session {
  const last = session.actions.at(-1);
  if (!last || !canUndo(session)) return session;
  let earlier = backAt(session, session.floor);
  for (const action of session.actions.slice(session.floor.actions, -1)) {
    const line = session.log[earlier.log.length];
    if (line && isNote(line)) earlier = { ...earlier, log: [...earlier.log, line] };
    const step = retrace(earlier, action, session.actions[earlier.actions.length + 1]);
    if ('refusal' in step) return session;
    earlier = step.session;
  }
  return withRedo(earlier, [...session.undone, last]);
}

/** Offers actions for redo, unless a change to the rules has made the first of them illegal. */
export function withRedo(session: Session, actions: Action[]): Session {
  const next = actions.at(-1);
  return { ...session, undone: next && !actionRefusal(session.state, next) ? actions : [] };
}

export function redone(session: Session): Played | null {
  const action = session.undone.at(-1);
  const step = action && retrace(session, action, session.undone.at(-2));
  if (!step || 'refusal' in step) return null;
  return { ...step, session: withRedo(step.session, session.undone.slice(0, -1)) };
}
