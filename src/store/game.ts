import { create } from 'zustand';
import {
  type Action,
  type Frame,
  type GameState,
  openingOf,
  type Setup,
  type Split,
  type TollWay,
  type View,
  viewOf,
} from '../engine/app';
import { type Asks, answered, ownRedone, ownUndone, paid, sharedOut, withChores } from './automatic';
import { withForesight } from './foresight';
import { type Beat, beatOf, stepOf, TEMPO } from './pacing';
import { NO_RECAP, type Recap, recapAfter } from './recap';
import { saveSession } from './saves';
import {
  type Deal,
  dealtSession,
  newSession,
  type Origin,
  type Played,
  playAction,
  type Session,
  sessionFrom,
} from './session';
import { CEREMONIES, type Ceremony, useSettings } from './settings';

/** Why an action was turned away. The engine always names a rule; a gate may. */
export interface Objection {
  message: string;
  rule?: string;
}

/** Turns an action away, or lets it through with null. Asked once, when the player commits to the action. */
export type Gate = (action: Action, state: GameState) => Objection | null;

export interface Game {
  /** Always up to date, also while its last events are still being shown. */
  session: Session | null;
  /** Whether the session is saved after every action. */
  saved: boolean;
  gate: Gate | null;
  /** The table as the players see it now. */
  view: View | null;
  /** The last event of the beat being shown; null when the table waits for the players. */
  frame: Frame | null;
  /** The latest beat. Its bookkeeping may still be floating when the table is handed back. */
  beat: Beat | null;
  queue: Frame[];
  recap: Recap;
  /** What has happened since the players ended a phase, until they give their next order. */
  turn: Frame[];
  /** The log line at which the latest action's events begin. */
  newsFrom: number;
  /** What stands for the setup's many lines, until the first action. */
  opening: string | null;
  /** The cards that the players do not want to be asked about in this round. */
  aside: Asks['aside'];
}

export const useGame = create<Game>(() => ({
  session: null,
  saved: false,
  gate: null,
  view: null,
  frame: null,
  beat: null,
  queue: [],
  recap: NO_RECAP,
  turn: [],
  newsFrom: 0,
  opening: null,
  aside: null,
}));

let timer: ReturnType<typeof setTimeout> | undefined;
/** When the beat on show gives way by itself, if it does. */
let due: number | undefined;

function showNextIn(ms: number) {
  clearTimeout(timer);
  due = performance.now() + ms;
  timer = setTimeout(showNext, ms);
}

function stopClock() {
  clearTimeout(timer);
  due = undefined;
}

/** Keeps the beat on show for at least `ms` more. A slow device begins a journey late, and must still finish it. */
export function holdBeat(ms: number) {
  if (due !== undefined && due < performance.now() + ms) showNextIn(ms);
}

/** Shows the next beat, or hands the table back after the last. */
export function showNext() {
  stopClock();
  const { speed } = useSettings.getState();
  const { queue: waiting, recap } = useGame.getState();
  if (!waiting[0] || speed === 'instant') return skipPlayback();
  const stepping = speed === 'step';
  const { events, ms } = stepping ? stepOf(waiting[0]) : beatOf(waiting);
  const beat = { events, ms: ms * TEMPO[speed] };
  const [shown, queue] = [waiting.slice(0, events.length), waiting.slice(events.length)];
  const frame = shown.at(-1);
  if (!frame || (ms === 0 && !stepping)) {
    useGame.setState({ beat });
    return skipPlayback();
  }
  useGame.setState({ beat, frame, queue, view: frame.view, recap: shown.reduce(recapAfter, recap) });
  if (!stepping || ms === 0 || queue.length === 0) showNextIn(beat.ms);
}

export function skipPlayback() {
  stopClock();
  useGame.setState(({ session, queue, recap }) => ({
    frame: null,
    queue: [],
    view: session && viewOf(session.state),
    recap: queue.reduce(recapAfter, recap),
  }));
}

/**
 * What this table asks although it could be spared. A gate follows a script, so it gets to see every step. A puzzle may
 * turn on any of them, and no position that is only being studied runs on by itself.
 */
export function asksOf(
  { gate, saved, session }: Pick<Game, 'gate' | 'saved' | 'session'>,
  asks: Ceremony[],
): readonly Ceremony[] {
  if (gate) return CEREMONIES;
  if (saved) return asks;
  const kept = session?.state.world.mission ? CEREMONIES.filter((group) => group !== 'orders') : [];
  return [...asks, ...kept, 'free-actions', 'phase-end'];
}

export const asksNow = () => asksOf(useGame.getState(), useSettings.getState().asks);

const standingOrders = (): Asks => ({ groups: asksNow(), aside: useGame.getState().aside });

const NO_CARDS: readonly string[] = [];

export const asideOf = ({ aside, session }: Game) =>
  aside && aside.round === session?.state.world.round ? aside.cards : NO_CARDS;

function setAside(cards: readonly string[]) {
  useGame.setState(({ session }) => ({ aside: session && { round: session.state.world.round, cards } }));
}

/** Declines the cards that the open question offers, until the next round. */
export function putAside(cards: string[]) {
  setAside([...asideOf(useGame.getState()), ...cards]);
  act({ type: 'choose', option: 'pass' });
}

export const takeUp = (card: string) => setAside(asideOf(useGame.getState()).filter((other) => other !== card));

function turnAfter({ turn, view, session: before }: Game, session: Session, news: Frame[]): Frame[] {
  if (view && before) {
    // Each frame is a line of the log, so Undo takes back as many of the one as of the other.
    const undone = before.log.length - session.log.length;
    if (undone > 0) return turn.slice(0, -undone);
    if (before.state.decision && turn.length > 0) return [...turn, ...news];
    if (session.actions[before.actions.length]?.type === 'end-phase') return news;
  }
  const start = news.findIndex(({ event }) => event.type === 'phase');
  return start < 0 ? [] : news.slice(start);
}

function present({ session: given, frames }: Played) {
  const { saved, recap, view, session: before } = useGame.getState();
  const session = saved ? withForesight(given, view && before ? before : given) : given;
  const setup = view ? [] : frames.filter(({ event }) => event.round === 0);
  const opening = setup.slice(-1).map(openingOf);
  const news = frames.slice(setup.length);
  useGame.setState({
    session,
    queue: [...opening, ...news],
    turn: turnAfter(useGame.getState(), session, news),
    newsFrom: session.log.length - news.length,
    opening: opening[0]?.event.text ?? null,
    // An answer carries on with the fight or the roll that asked for it.
    recap: view?.decision && frames.length > 0 ? recap : NO_RECAP,
  });
  showNext();
  if (saved) void saveSession(session);
}

/** Puts a session on the table, and plays back `frames` if it has just been through them. */
export function openSession(session: Session, { saved, frames = [] }: { saved: boolean; frames?: Frame[] }) {
  useGame.setState({ saved, view: null, aside: null });
  present({ session, frames });
}

function begin(dealt: Played) {
  const { session, frames } = withChores(dealt, { groups: useSettings.getState().asks });
  openSession(session, { saved: true, frames });
}

export const startDealt = (origin: Origin, deal: Deal, names: string[]) => begin(dealtSession(origin, deal, names));

/** A full game, which the first download starts without fetching the modes. */
export const startGame = (setup: Setup, names: string[] = []) => begin(newSession(setup, names));

/** An unsaved game from any position: a lesson, a puzzle, the sandbox. */
export function startUnsaved(state: GameState, names: string[] = []) {
  openSession(sessionFrom(state, names), { saved: false });
}

/** Plays an action, and with it the answer to its question if that is known, or says why not. */
export function act(action: Action, answer?: Action): Objection | null {
  if (useGame.getState().frame) skipPlayback();
  const { session, gate } = useGame.getState();
  if (!session) return { message: 'No game is open.' };
  const step = playAction(session, action);
  if ('refusal' in step) return step.refusal;
  const objection = gate?.(action, session.state);
  if (objection) return objection;
  present(withChores(answer ? answered(step, answer) : step, standingOrders()));
  return null;
}

/** Shares out all the Hits being asked about. */
export function shareOut(split: Split) {
  const { session } = useGame.getState();
  if (session) present(withChores(sharedOut(session, split), standingOrders()));
}

/** Pays all the points being asked for, each in the way given. */
export function payToll(points: TollWay[]) {
  const { session } = useGame.getState();
  if (session) present(withChores(paid(session, points), standingOrders()));
}

/** Makes another player the acting one. It is no action, so it leaves undo, redo and the playback alone. */
export function handOver(actor: number) {
  const { session: before, saved } = useGame.getState();
  if (!before || before.actor === actor || before.state.world.ending) return;
  const session = { ...before, actor };
  useGame.setState({ session });
  if (saved) void saveSession(session);
}

export function undo() {
  const { session } = useGame.getState();
  if (session) present({ session: ownUndone(session, standingOrders()), frames: [] });
}

export function redo() {
  const { session } = useGame.getState();
  const step = session && ownRedone(session, standingOrders());
  if (step) present(step);
}
