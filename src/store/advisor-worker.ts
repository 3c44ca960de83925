import { proxy, type Remote, wrap } from 'comlink';
import type { Advisor } from '../advisor/worker';
import type { Action, GameState } from '../engine/app';
import type { Session } from './session';
import { stretchesOf } from './stretches';
import { reloadIfReplaced } from './updates';

let running: Hired | undefined;

interface Hired {
  worker: Worker;
  advisor: Remote<Advisor>;
  /** Rejects once the worker has failed to load or has been given up. */
  broken: Promise<never>;
  giveUp(reason: Error): void;
}

function start(): Hired {
  const worker = new Worker(new URL('../advisor/worker.ts', import.meta.url), { type: 'module' });
  let reject: (reason: Error) => void;
  const broken = new Promise<never>((_, fail) => {
    reject = fail;
  });
  function giveUp(reason: Error) {
    if (running?.worker === worker) running = undefined;
    worker.terminate();
    reject(reason);
  }
  worker.onerror = () => {
    void reloadIfReplaced();
    giveUp(new Error('The advisor could not be loaded.'));
  };
  return { worker, advisor: wrap<Advisor>(worker), broken, giveUp };
}

type Question<Answer> = (advisor: Remote<Advisor>) => Promise<Answer>;

/** A worker that failed to load would never answer. */
function ask<Answer>(question: Question<Answer>): Promise<Answer> {
  running ??= start();
  return Promise.race([question(running.advisor), running.broken]);
}

class Silence extends Error {}

function askWithin<Answer>(seconds: number, question: Question<Answer>): Promise<Answer> {
  running ??= start();
  const timer = setTimeout(running.giveUp, seconds * 1000, new Silence('The advisor does not answer.'));
  return ask(question).finally(() => clearTimeout(timer));
}

/** A browser may end a worker without a word. A new one gets longer, in case the device is only slow. */
const askBriefly = <Answer>(question: Question<Answer>): Promise<Answer> =>
  askWithin(10, question).catch((error) =>
    error instanceof Silence ? askWithin(40, question) : Promise.reject(error),
  );

export const askForecast = (state: GameState) => askBriefly((advisor) => advisor.forecast(state));
export const askHint = (state: GameState, intended: Action[]) => askBriefly((advisor) => advisor.hint(state, intended));

/** A worker of its own for whole games, which can be stopped in the middle of one. It then never answers. */
export function hirePlayer() {
  const { worker, advisor, broken } = start();
  return {
    wins: (state: GameState) => Promise.race([advisor.wins(state), broken]),
    finish: (state: GameState) => Promise.race([advisor.finish(state), broken]),
    stop: () => worker.terminate(),
  };
}

/** The Review plays many games, so it too has a worker that can be stopped. */
export function hireReviewer(session: Session, onProgress: (done: number) => void) {
  const { worker, advisor, broken } = start();
  const mistakes = Promise.race([advisor.reviewStored(stretchesOf(session), proxy(onProgress)), broken]);
  return { mistakes, stop: () => worker.terminate() };
}
