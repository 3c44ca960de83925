import { type Remote, wrap } from 'comlink';
import type { Stretch } from '../advisor';
import type { Advisor } from '../advisor/worker';
import { type GameState, readState } from '../engine/app';
import { lastSnapshot, type Session } from './session';
import { reloadIfReplaced } from './updates';

let running: { worker: Worker; advisor: Remote<Advisor>; broken: Promise<never> } | undefined;

function start(): NonNullable<typeof running> {
  const worker = new Worker(new URL('../advisor/worker.ts', import.meta.url), { type: 'module' });
  const broken = new Promise<never>((_, reject) => {
    worker.onerror = () => {
      if (running?.worker === worker) running = undefined;
      void reloadIfReplaced();
      reject(new Error('The advisor could not be loaded.'));
    };
  });
  return { worker, advisor: wrap<Advisor>(worker), broken };
}

/** A worker that failed to load would never answer. */
function ask<Answer>(question: (advisor: Remote<Advisor>) => Promise<Answer>): Promise<Answer> {
  running ??= start();
  return Promise.race([question(running.advisor), running.broken]);
}

export const askForecast = (state: GameState) => ask((advisor) => advisor.forecast(state));
export const askHint = (state: GameState) => ask((advisor) => advisor.hint(state));

/** A worker of its own for whole games, which can be stopped in the middle of one. It then never answers. */
export function hirePlayer() {
  const { worker, advisor, broken } = start();
  return { wins: (state: GameState) => Promise.race([advisor.wins(state), broken]), stop: () => worker.terminate() };
}

/** The game round by round, leaving out any that today's rules cannot read. */
function stretchesOf({ checkpoints, actions }: Session): Stretch[] {
  return checkpoints.flatMap(({ actions: first }, index) => {
    const reading = readState(lastSnapshot(checkpoints.slice(0, index + 1)), { lenient: true });
    if (!reading.ok || reading.rolledBack) return [];
    return [{ first, state: reading.state, actions: actions.slice(first, checkpoints[index + 1]?.actions) }];
  });
}

export const askReview = (session: Session) => ask((advisor) => advisor.review(stretchesOf(session)));
