import { DONE } from './done';
import type { Flow, Game } from './game';
import type { Moments, Queries } from './hooks';
import type { AnswererOf, Reactor, Said } from './listener';
import { NONE } from './lists';

/** By hook, the listeners that are around in one game. Filled as it is asked. */
export interface Audience {
  queries: { [Name in keyof Queries]?: readonly AnswererOf<Name>[] | undefined };
  moments: { [Name in keyof Moments]?: readonly Reactor<Moments[Name]>[] | undefined };
}

/** Something with this id has come into play, so its hooks must be heard from now on. */
export function introduce({ rules, audience }: Game, id: string): void {
  const names = rules.hooksOf.get(id);
  if (!names) return;
  const known: Record<string, unknown>[] = [audience.queries, audience.moments];
  for (const name of names) for (const byHook of known) byHook[name] &&= undefined;
}

function findAnswerers<Name extends keyof Queries>(game: Game, name: Name): readonly AnswererOf<Name>[] {
  const found: AnswererOf<Name>[] = [];
  for (const listener of game.rules.listeners.get(name) ?? NONE) {
    const answerer = listener.isAround(game) && listener.answerer(name);
    if (answerer) found.push(answerer);
  }
  const known: { [Key in Name]?: readonly AnswererOf<Key>[] | undefined } = game.audience.queries;
  known[name] = found;
  return found;
}

function findReactors<Name extends keyof Moments>(game: Game, name: Name): readonly Reactor<Moments[Name]>[] {
  const found: Reactor<Moments[Name]>[] = [];
  (game.rules.listeners.get(name) ?? NONE).forEach((listener, rank) => {
    const reactor = listener.isAround(game) && listener.reactor(name, rank);
    if (reactor) found.push(reactor);
  });
  const known: { [Key in Name]?: readonly Reactor<Moments[Key]>[] | undefined } = game.audience.moments;
  known[name] = found;
  return found;
}

const answerersOf = <Name extends keyof Queries>(game: Game, name: Name): readonly AnswererOf<Name>[] =>
  game.audience.queries[name] ?? findAnswerers(game, name);

const reactorsTo = <Name extends keyof Moments>(game: Game, name: Name): readonly Reactor<Moments[Name]>[] =>
  game.audience.moments[name] ?? findReactors(game, name);

/** False when nothing in this game could answer. */
export const isHeard = (game: Game, name: keyof Queries): boolean => answerersOf(game, name).length > 0;

export function ask<Name extends keyof Queries>(
  game: Game,
  name: Name,
  subject: Queries[Name][0],
): readonly Said<Queries[Name][1]>[] {
  const answerers = answerersOf(game, name);
  if (answerers.length === 0) return NONE;
  const answers: Said<Queries[Name][1]>[] = [];
  for (const answerer of answerers) answerer.answer(game, subject, answers);
  return answers;
}

export const askAll = <Name extends keyof Queries>(game: Game, name: Name, subject: Queries[Name][0]) =>
  ask(game, name, subject).map((said) => said.value);

type Count = { [Name in keyof Queries]: Queries[Name][1] extends number ? Name : never }[keyof Queries];

export function askTotal<Name extends Count>(game: Game, name: Name, subject: Queries[Name][0]): number {
  let sum = 0;
  for (const { value } of ask(game, name, subject)) sum += value;
  return sum;
}

export function askFirst<Name extends keyof Queries>(
  game: Game,
  name: Name,
  subject: Queries[Name][0],
): Queries[Name][1] | undefined {
  for (const answerer of answerersOf(game, name)) {
    const value = answerer.firstAnswer(game, subject);
    if (value !== undefined) return value;
  }
  return undefined;
}

/** The listeners are looked up again after each reaction, as one may bring the next into the game. */
function* tellFrom<Name extends keyof Moments>(
  reaction: Flow,
  rank: number,
  game: Game,
  name: Name,
  subject: Moments[Name],
): Flow {
  yield* reaction;
  yield* announce(game, name, subject, rank + 1);
}

/** Most moments pass unheard, and then no flow is started. */
export function announce<Name extends keyof Moments>(
  game: Game,
  name: Name,
  subject: Moments[Name],
  fromRank = 0,
): Flow {
  for (const reactor of reactorsTo(game, name)) {
    const reaction = reactor.rank >= fromRank && reactor.react(game, subject);
    if (reaction === DONE) return announce(game, name, subject, reactor.rank + 1);
    if (reaction) return tellFrom(reaction, reactor.rank, game, name, subject);
  }
  return DONE;
}
