import type { Flow, Game, Listener, Moments, Queries, Said } from './game';
import { total } from './lists';

function listenersTo(game: Game, name: string): readonly Listener[] {
  const known = game.audience.get(name);
  if (known) return known;
  const listeners = game.rules.listeners.get(name)?.filter(({ isOnTable }) => isOnTable(game)) ?? [];
  game.audience.set(name, listeners);
  return listeners;
}

/** Follows something with these hooks that has come onto the table, or left it. */
export function recountAudience(game: Game, hooks: object = {}): void {
  for (const name of Object.keys(hooks)) game.audience.delete(name);
}

/** False when nothing in play has this hook. */
export const isHeard = (game: Game, name: keyof Queries | keyof Moments): boolean =>
  listenersTo(game, name).some((listener) => listener.isInPlay(game));

export function ask<Name extends keyof Queries>(game: Game, name: Name, subject: Queries[Name][0]) {
  const answers: Said<Queries[Name][1]>[] = [];
  for (const listener of listenersTo(game, name)) listener.answer(game, name, subject, answers);
  return answers;
}

export const askAll = <Name extends keyof Queries>(game: Game, name: Name, subject: Queries[Name][0]) =>
  ask(game, name, subject).map((said) => said.value);

export const askFirst = <Name extends keyof Queries>(game: Game, name: Name, subject: Queries[Name][0]) =>
  listenersTo(game, name).length > 0 ? ask(game, name, subject)[0]?.value : undefined;

type Count = { [Name in keyof Queries]: Queries[Name][1] extends number ? Name : never }[keyof Queries];

export const askTotal = <Name extends Count>(game: Game, name: Name, subject: Queries[Name][0]): number =>
  total(askAll(game, name, subject));

function* reactions<Name extends keyof Moments>(game: Game, name: Name, subject: Moments[Name]): Flow {
  for (const listener of listenersTo(game, name))
    if (listener.isInPlay(game)) yield* listener.react(game, name, subject);
}

export const announce = <Name extends keyof Moments>(game: Game, name: Name, subject: Moments[Name]): Flow | never[] =>
  isHeard(game, name) ? reactions(game, name, subject) : [];
