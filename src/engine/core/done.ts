import type { Flow } from './game';
import { must } from './lists';

class Finished<Result> implements Flow<Result> {
  private readonly last: IteratorReturnResult<Result>;

  constructor(value: Result) {
    this.last = { value, done: true };
  }

  next() {
    return this.last;
  }

  return() {
    return this.last;
  }

  throw(thrown: unknown): never {
    throw thrown;
  }

  [Symbol.iterator]() {
    return this;
  }
}

/** A flow that has nothing left to do. It costs far less than starting a generator. */
export const done = <Result>(result: Result): Flow<Result> => new Finished(result);

export const DONE: Flow = done(undefined);

function* both<Result>(first: Flow, next: () => Flow<Result>): Flow<Result> {
  yield* first;
  return yield* next();
}

/** One flow after another. No generator is started when the first finishes at once. */
export const andThen = <Result>(first: Flow, next: () => Flow<Result>): Flow<Result> =>
  first === DONE ? next() : both(first, next);

/** The same for a flow for each item. */
export function inTurn<Item>(items: readonly Item[], flowOf: (item: Item) => Flow, from = 0): Flow {
  for (let index = from; index < items.length; index++) {
    const flow = flowOf(must(items[index], 'an item'));
    if (flow !== DONE) return goOn(flow, items, flowOf, index + 1);
  }
  return DONE;
}

const goOn = <Item>(flow: Flow, items: readonly Item[], flowOf: (item: Item) => Flow, from: number): Flow =>
  both(flow, () => inTurn(items, flowOf, from));
