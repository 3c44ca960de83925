import type { Card } from './definitions';
import { inTurn } from './done';
import type { Flow, Game } from './game';
import type { Hooks, MomentHooks, Moments, Queries, QueryHooks } from './hooks';
import { NONE } from './lists';
import type { RuleId } from './words';

/** An answer to a query, with who gave it, so that the UI can say why. */
export interface Said<Value> {
  rule: RuleId;
  name: string;
  value: Value;
}

type Source = Pick<Card, 'id' | 'title'>;
type Test = (game: Game) => boolean;

/** One query hook of one listener. */
export interface Answerer<Subject, Value> {
  answer(game: Game, subject: Subject, answers: Said<Value>[]): void;
  firstAnswer(game: Game, subject: Subject): Value | undefined;
}

/** One moment hook of one listener. */
export interface Reactor<Subject> {
  /** The listener's place in the order of hearing. */
  rank: number;
  /** Undefined when it has no owner in play. */
  react(game: Game, subject: Subject): Flow | undefined;
}

export type AnswererOf<Name extends keyof Queries> = Answerer<Queries[Name][0], Queries[Name][1]>;

export interface Listener {
  id: string;
  hears: string[];
  /** While this is false the game does not ask it. Whatever makes it true calls `introduce` with its id. */
  isAround: Test;
  answerer<Name extends keyof Queries>(name: Name): AnswererOf<Name> | undefined;
  reactor<Name extends keyof Moments>(name: Name, rank: number): Reactor<Moments[Name]> | undefined;
}

/** Classes, so that the loops over hooks call the same few functions. */
class OwnedAnswerer<Self, Subject, Value> implements Answerer<Subject, Value> {
  constructor(
    private readonly source: Source,
    private readonly hook: (game: Game, subject: Subject, self: Self) => Value | false | undefined,
    private readonly owners: (game: Game) => readonly Self[],
  ) {}

  answer(game: Game, subject: Subject, answers: Said<Value>[]): void {
    for (const self of this.owners(game)) {
      const value = this.hook(game, subject, self);
      if (value !== undefined && value !== false)
        answers.push({ rule: this.source.id, name: this.source.title, value });
    }
  }

  firstAnswer(game: Game, subject: Subject): Value | undefined {
    for (const self of this.owners(game)) {
      const value = this.hook(game, subject, self);
      if (value !== undefined && value !== false) return value;
    }
    return undefined;
  }
}

class OwnedReactor<Self, Subject> implements Reactor<Subject> {
  constructor(
    readonly rank: number,
    private readonly hook: (game: Game, subject: Subject, self: Self) => Flow,
    private readonly owners: (game: Game) => readonly Self[],
  ) {}

  react(game: Game, subject: Subject): Flow | undefined {
    const owners = this.owners(game);
    const only = owners[0];
    if (only === undefined) return undefined;
    return owners.length === 1
      ? this.hook(game, subject, only)
      : inTurn(owners, (self) => this.hook(game, subject, self));
  }
}

const ALWAYS: Test = () => true;

/** Hooks that run once for each of their owners in play. */
export function listenFor<Self>(
  { id, title }: Source,
  hooks: Hooks<Self>,
  owners: (game: Game) => readonly Self[],
  isAround = ALWAYS,
): Listener {
  const queries: QueryHooks<Self> = hooks;
  const moments: MomentHooks<Self> = hooks;
  return {
    id,
    hears: Object.keys(hooks),
    isAround,
    answerer(name) {
      const hook = queries[name];
      return hook && new OwnedAnswerer({ id, title }, hook, owners);
    },
    reactor(name, rank) {
      const hook = moments[name];
      return hook && new OwnedReactor(rank, hook, owners);
    },
  };
}

const ONCE = [null];
const once = () => ONCE;

export const listen = (source: Source, hooks: Hooks, active?: Test, isAround?: Test): Listener =>
  listenFor(source, hooks, active ? (game) => (active(game) ? ONCE : NONE) : once, isAround);
