import type { Card } from './definitions';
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

type Answers<Name extends keyof Queries> = Said<Queries[Name][1]>[];

export interface Listener {
  hears: string[];
  /** A game without a unit of this kind need not ask it. */
  needsKind: string | undefined;
  isPresent(game: Game): boolean;
  answer<Name extends keyof Queries>(name: Name, game: Game, subject: Queries[Name][0], answers: Answers<Name>): void;
  firstAnswer<Name extends keyof Queries>(
    name: Name,
    game: Game,
    subject: Queries[Name][0],
  ): Queries[Name][1] | undefined;
  react<Name extends keyof Moments>(name: Name, game: Game, subject: Moments[Name]): Flow;
}

type Source = Pick<Card, 'id' | 'title'>;

/** One class for all, so that the loops below call the same few functions. */
class Hooked<Self> implements Listener {
  readonly hears: string[];
  private readonly queries: QueryHooks<Self>;
  private readonly moments: MomentHooks<Self>;
  private readonly rule: RuleId;
  private readonly name: string;

  constructor(
    source: Source,
    hooks: Hooks<Self>,
    private readonly owners: (game: Game) => readonly Self[],
    readonly needsKind: string | undefined,
  ) {
    this.hears = Object.keys(hooks);
    this.queries = hooks;
    this.moments = hooks;
    this.rule = source.id;
    this.name = source.title;
  }

  isPresent(game: Game): boolean {
    return this.owners(game).length > 0;
  }

  answer<Name extends keyof Queries>(name: Name, game: Game, subject: Queries[Name][0], answers: Answers<Name>): void {
    for (const self of this.owners(game)) {
      const value = this.queries[name]?.(game, subject, self);
      if (value !== undefined && value !== false) answers.push({ rule: this.rule, name: this.name, value });
    }
  }

  firstAnswer<Name extends keyof Queries>(
    name: Name,
    game: Game,
    subject: Queries[Name][0],
  ): Queries[Name][1] | undefined {
    for (const self of this.owners(game)) {
      const value = this.queries[name]?.(game, subject, self);
      if (value !== undefined && value !== false) return value;
    }
    return undefined;
  }

  *react<Name extends keyof Moments>(name: Name, game: Game, subject: Moments[Name]): Flow {
    for (const self of this.owners(game)) yield* this.moments[name]?.(game, subject, self) ?? NONE;
  }
}

/** Hooks that run once for each of their owners in play. */
export const listenFor = <Self>(
  source: Source,
  hooks: Hooks<Self>,
  owners: (game: Game) => readonly Self[],
  needsKind?: string,
): Listener => new Hooked(source, hooks, owners, needsKind);

const ONCE = [null];
const always = () => ONCE;

export const listen = (source: Source, hooks: Hooks, active?: (game: Game) => boolean): Listener =>
  listenFor(source, hooks, active ? (game) => (active(game) ? ONCE : NONE) : always);

const listenersTo = (game: Game, name: string): readonly Listener[] =>
  game.listeners.get(name) ?? findListeners(game, name);

function findListeners(game: Game, name: string): readonly Listener[] {
  const all = game.rules.listeners.get(name) ?? NONE;
  const possible = all.filter(({ needsKind }) => !needsKind || game.byKind.has(needsKind));
  game.listeners.set(name, possible);
  return possible;
}

export function ask<Name extends keyof Queries>(game: Game, name: Name, subject: Queries[Name][0]): Answers<Name> {
  const answers: Answers<Name> = [];
  for (const listener of listenersTo(game, name)) listener.answer(name, game, subject, answers);
  return answers;
}

export const askAll = <Name extends keyof Queries>(game: Game, name: Name, subject: Queries[Name][0]) =>
  ask(game, name, subject).map((said) => said.value);

export function askFirst<Name extends keyof Queries>(
  game: Game,
  name: Name,
  subject: Queries[Name][0],
): Queries[Name][1] | undefined {
  for (const listener of listenersTo(game, name)) {
    const value = listener.firstAnswer(name, game, subject);
    if (value !== undefined) return value;
  }
  return undefined;
}

/** It goes on through all the rules' listeners, as one may bring the next one's unit into the game. */
function* tellFrom<Name extends keyof Moments>(first: Listener, game: Game, name: Name, subject: Moments[Name]): Flow {
  const all = game.rules.listeners.get(name) ?? NONE;
  for (let index = all.indexOf(first); index < all.length; index++) {
    const listener = all[index];
    if (listener?.isPresent(game)) yield* listener.react(name, game, subject);
  }
}

/** A flow with nothing to do can be run any number of times. */
const SILENCE: Flow = (function* () {})();

/** Most moments pass unheard, and then no flow is started. */
export function announce<Name extends keyof Moments>(game: Game, name: Name, subject: Moments[Name]): Flow {
  for (const listener of listenersTo(game, name)) {
    if (listener.isPresent(game)) return tellFrom(listener, game, name, subject);
  }
  return SILENCE;
}
