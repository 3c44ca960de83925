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

export interface Listener {
  hears: string[];
  isPresent(game: Game): boolean;
  answer<Name extends keyof Queries>(
    name: Name,
    game: Game,
    subject: Queries[Name][0],
    answers: Said<Queries[Name][1]>[],
  ): void;
  react<Name extends keyof Moments>(name: Name, game: Game, subject: Moments[Name]): Flow;
}

type Source = Pick<Card, 'id' | 'title'>;

/** Hooks that run once for each of their owners in play. */
export function listenFor<Self>(source: Source, hooks: Hooks<Self>, owners: (game: Game) => readonly Self[]): Listener {
  const queries: QueryHooks<Self> = hooks;
  const moments: MomentHooks<Self> = hooks;
  return {
    hears: Object.keys(hooks),
    isPresent: (game) => owners(game).length > 0,
    answer(name, game, subject, answers) {
      for (const self of owners(game)) {
        const value = queries[name]?.(game, subject, self);
        if (value !== undefined && value !== false) answers.push({ rule: source.id, name: source.title, value });
      }
    },
    *react(name, game, subject) {
      for (const self of owners(game)) yield* moments[name]?.(game, subject, self) ?? NONE;
    },
  };
}

const ONCE = [null];

export const listen = (source: Source, hooks: Hooks, active: (game: Game) => boolean = () => true): Listener =>
  listenFor(source, hooks, (game) => (active(game) ? ONCE : NONE));

export function ask<Name extends keyof Queries>(
  game: Game,
  name: Name,
  subject: Queries[Name][0],
): Said<Queries[Name][1]>[] {
  const answers: Said<Queries[Name][1]>[] = [];
  for (const listener of game.rules.listeners.get(name) ?? NONE) listener.answer(name, game, subject, answers);
  return answers;
}

export const askAll = <Name extends keyof Queries>(game: Game, name: Name, subject: Queries[Name][0]) =>
  ask(game, name, subject).map((said) => said.value);

export const askFirst = <Name extends keyof Queries>(game: Game, name: Name, subject: Queries[Name][0]) =>
  ask(game, name, subject)[0]?.value;

function* tellAll<Name extends keyof Moments>(
  game: Game,
  listeners: readonly Listener[],
  name: Name,
  subject: Moments[Name],
): Flow {
  for (const listener of listeners) if (listener.isPresent(game)) yield* listener.react(name, game, subject);
}

/** A flow with nothing to do can be run any number of times. */
const SILENCE: Flow = (function* () {})();

/** Most moments pass unheard, and then no flow is started. */
export function announce<Name extends keyof Moments>(game: Game, name: Name, subject: Moments[Name]): Flow {
  const listeners = game.rules.listeners.get(name);
  return listeners?.some((listener) => listener.isPresent(game)) ? tellAll(game, listeners, name, subject) : SILENCE;
}
