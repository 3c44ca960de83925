import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { progressBar } from './simulate/progress';

/**
 * Shares numbered tasks out among the cores. Every thread loads the command's own bundle, `script`, and there calls this
 * with the same `work`. The main thread gets the way to start them; the others get null, and serve.
 */
export function onAllCores<Options, Result>(script: string, work: (options: Options, task: number) => Result) {
  if (!isMainThread) {
    parentPort?.on('message', (task: number) => parentPort?.postMessage(work(workerData, task)));
    return null;
  }
  /** `take` gets the results in the order of their tasks, so that the number of cores changes nothing. */
  return async (
    options: Options,
    tasks: number,
    take: (result: Result, task: number) => void,
    cores = availableParallelism(),
  ) => {
    const show = progressBar(tasks);
    const waiting = new Map<number, Result>();
    let [begun, taken] = [0, 0];
    async function serve() {
      const worker = new Worker(new URL(script), { workerData: options });
      while (begun < tasks) {
        const task = begun++;
        worker.postMessage(task);
        const [result] = await once(worker, 'message');
        waiting.set(task, result);
        for (let next = waiting.get(taken); next !== undefined; next = waiting.get(taken)) {
          waiting.delete(taken);
          take(next, taken++);
        }
        show(taken + waiting.size);
      }
      await worker.terminate();
    }
    show(0);
    await Promise.all(Array.from({ length: Math.min(cores, tasks) }, serve));
  };
}
