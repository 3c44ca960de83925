import { create } from 'zustand';
import type { Hint, Risk } from '../advisor';
import { type Action, actionKey, type GameState } from '../engine/app';
import { useGame } from './game';
import type { Session } from './session';
import { useSettings } from './settings';

/** What the advisor has said, and about which state. */
export interface Advice {
  forecast: { state: GameState; risks: Risk[] } | null;
  /** While the Hint is open it follows the game. */
  hinting: boolean;
  hint: { state: GameState; hint: Hint | null } | null;
  /** The last Hint's actions, after those of the game that led to it. It outlasts the closing of the Hint. */
  plan: { game: string; from: number; actions: Action[] } | null;
  /** The worker could not be loaded, or failed. */
  failed: boolean;
}

const SILENT: Advice = { forecast: null, hinting: false, hint: null, plan: null, failed: false };

export const useAdvice = create<Advice>(() => SILENT);

export const setHinting = (hinting: boolean) => useAdvice.setState({ hinting, hint: null, failed: false });

/** What is left of the last Hint, if the players have done nothing else since. */
function intendedIn({ id, actions }: Session, { plan }: Advice): Action[] {
  if (plan?.game !== id || actions.length < plan.from) return [];
  const planned = plan.actions.map(actionKey);
  const isFollowed = actions.every((action, index) => actionKey(action) === planned[index]);
  return isFollowed ? plan.actions.slice(actions.length) : [];
}

const worker = () => import('./advisor-worker');

async function hintFor(session: Session): Promise<Partial<Advice>> {
  const { id, state, actions } = session;
  const hint = await (await worker()).askHint(state, intendedIn(session, useAdvice.getState()));
  const plan = hint && { game: id, from: actions.length, actions: [...actions, ...hint.actions] };
  // A plan that came too late was never shown, and the players may still be following the one before.
  return useGame.getState().session?.state === state ? { hint: { state, hint }, plan } : {};
}

/** The most urgent question that is open about the game as it stands. */
function nextQuestion(): (() => Promise<Partial<Advice>>) | undefined {
  const { session } = useGame.getState();
  const { forecast, hinting, hint, failed } = useAdvice.getState();
  if (!session || session.state.world.ending || failed) return undefined;
  const { state } = session;
  if (hinting && hint?.state !== state) return () => hintFor(session);
  if (!useSettings.getState().forecast || forecast?.state === state) return undefined;
  return async () => ({ forecast: { state, risks: await (await worker()).askForecast(state) } });
}

let asking = false;

/** One question at a time, so that quick play never builds a queue. */
async function keepUp() {
  const question = asking ? undefined : nextQuestion();
  if (!question) return;
  asking = true;
  // The tap that changed the game is painted first.
  await new Promise((later) => setTimeout(later));
  const answer = await question().catch(() => ({ failed: true }));
  asking = false;
  useAdvice.setState(answer);
}

/** Keeps the advice up to date until the result is called. */
export function followGame(): () => void {
  const stops = [useGame.subscribe(keepUp), useSettings.subscribe(keepUp), useAdvice.subscribe(keepUp)];
  void keepUp();
  return () => {
    for (const stop of stops) stop();
    useAdvice.setState(SILENT);
  };
}
