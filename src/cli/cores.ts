import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { isMainThread, parentPort, Worker } from 'node:worker_threads';
import { progressBar } from './simulate/progress';

/** A search makes much that it soon drops, and a roomy young heap is collected less often. */
const resourceLimits = { maxYoungGenerationSizeMb: 192 };

/** Threads that do a command's tasks. They stay warm from one list of tasks to the next, until `stop`. */
export class Crew<Task, Result> {
  private readonly workers: Worker[] = [];

  constructor(
    private readonly script: string,
    private readonly cores: number,
  ) {}

  /** `take` gets the results in the order of their tasks, so that the number of cores changes nothing. */
  async share(tasks: readonly Task[], take: (result: Result, task: number) => void): Promise<void> {
    const show = progressBar(tasks.length);
    const waiting = new Map<number, Result>();
    let [begun, taken] = [0, 0];
    async function serve(worker: Worker) {
      while (begun < tasks.length) {
        const task = begun++;
        worker.postMessage(tasks[task]);
        const [result] = await once(worker, 'message');
        waiting.set(task, result);
        for (let next = waiting.get(taken); next !== undefined; next = waiting.get(taken)) {
          waiting.delete(taken);
          take(next, taken++);
        }
        show(taken + waiting.size);
      }
    }
    while (this.workers.length < Math.min(this.cores, tasks.length))
      this.workers.push(new Worker(new URL(this.script), { resourceLimits }));
    show(0);
    await Promise.all(this.workers.map(serve));
  }

  async resultsOf(tasks: readonly Task[]): Promise<Result[]> {
    const results: Result[] = [];
    await this.share(tasks, (result) => results.push(result));
    return results;
  }

  async stop(): Promise<void> {
    await Promise.all(this.workers.splice(0).map((worker) => worker.terminate()));
  }
}

/**
 * Every thread loads the command's own bundle, `script`, and there calls this with the same `work`. The main thread gets
 * the way to hire a crew; the others get null, and serve.
 */
export function onAllCores<Task, Result>(script: string, work: (task: Task) => Result) {
  if (isMainThread) return (cores = availableParallelism()) => new Crew<Task, Result>(script, cores);
  parentPort?.on('message', (task: Task) => parentPort?.postMessage(work(task)));
  return null;
}

/** So many whole numbers, from the first on. */
export const seedsFrom = (first: number, length: number): number[] =>
  Array.from({ length }, (_, index) => first + index);
