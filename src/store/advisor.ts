import { create } from 'zustand';
import type { Hint, Risk } from '../advisor';
import type { GameState } from '../engine/app';
import { useGame } from './game';
import { useSettings } from './settings';

/** What the advisor has said, and about which state. */
export interface Advice {
  forecast: { state: GameState; risks: Risk[] } | null;
  /** While the Hint is open it follows the game. */
  hinting: boolean;
  hint: { state: GameState; hint: Hint | null } | null;
  /** The worker could not be loaded, or failed. */
  failed: boolean;
}

const SILENT: Advice = { forecast: null, hinting: false, hint: null, failed: false };

export const useAdvice = create<Advice>(() => SILENT);

export const setHinting = (hinting: boolean) => useAdvice.setState({ hinting, hint: null, failed: false });

/** The most urgent question that is open about the game as it stands. */
function nextQuestion(): (() => Promise<Partial<Advice>>) | undefined {
  const state = useGame.getState().session?.state;
  const { forecast, hinting, hint, failed } = useAdvice.getState();
  if (!state || state.world.ending || failed) return undefined;
  const worker = () => import('./advisor-worker');
  if (hinting && hint?.state !== state) {
    return async () => ({ hint: { state, hint: await (await worker()).askHint(state) } });
  }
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
