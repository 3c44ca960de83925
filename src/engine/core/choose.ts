import type { Decision, OptionNote } from './decision';
import { done } from './done';
import type { Flow, Game } from './game';
import { must } from './lists';
import { uninterrupted } from './settle';
import type { Place, Track } from './words';
import type { Unit } from './world';

/** A function, where an any-time play could change the options. */
export type Options<Item> = readonly Item[] | (() => readonly Item[]);

export interface Question extends Pick<Decision, 'rule' | 'prompt' | 'space' | 'combat' | 'dice' | 'routine'> {
  /** Adds the option `pass`, with this label. */
  pass?: string | undefined;
}

interface Naming<Item> {
  of: Decision['of'];
  id(item: Item): string;
  note?: ((item: Item) => OptionNote) | undefined;
}

function decisionOn<Item>(question: Question, items: readonly Item[], { of, id, note }: Naming<Item>): Decision {
  const { rule, prompt, pass } = question;
  const ids = items.map(id);
  const notes: Record<string, OptionNote> = {};
  const decision: Decision = { rule, prompt, of, options: pass ? [...ids, 'pass'] : ids, notes };
  if (note) for (const item of items) notes[id(item)] = note(item);
  if (pass) notes.pass = { label: pass };
  // Copied one by one, as spreading questions of so many shapes is slow.
  if (question.space) decision.space = question.space;
  if (question.combat) decision.combat = question.combat;
  if (question.dice) decision.dice = question.dice;
  if (question.routine) decision.routine = question.routine;
  return decision;
}

function* putToPlayers<Item>(
  game: Game,
  decision: Decision,
  items: readonly Item[],
  again: () => Flow<Item | undefined>,
): Flow<Item | undefined> {
  const answer = yield decision;
  if (typeof answer === 'string') return items[decision.options.indexOf(answer)];
  yield* uninterrupted(game, () => game.rules.perform(game, answer));
  return yield* again();
}

/** Gives undefined for `pass` or when there is nothing to pick. A lone option is taken without asking. */
export function choose<Item>(
  game: Game,
  question: Question,
  options: Options<Item>,
  naming: Naming<Item>,
): Flow<Item | undefined> {
  const items = typeof options === 'function' ? options() : options;
  if (items.length <= (question.pass ? 0 : 1)) return done(items[0]);
  return putToPlayers(game, decisionOn(question, items, naming), items, () => choose(game, question, options, naming));
}

export const chooseUnit = (game: Game, question: Question, units: Options<Unit>, note?: (unit: Unit) => OptionNote) =>
  choose(game, question, units, { of: 'unit', id: (unit) => unit.id, note });

export const chooseId = <Id extends string>(game: Game, of: Decision['of'], question: Question, ids: Options<Id>) =>
  choose(game, question, ids, { of, id: (id) => id });

export const chooseSpace = (game: Game, question: Question, spaces: Options<Place>) =>
  chooseId(game, 'space', question, spaces);

export function* chooseTrack(game: Game, question: Question, tracks: readonly Track[]): Flow<Track> {
  return must(yield* chooseId(game, 'track', question, tracks), 'a track');
}

export type Word<Id extends string> = readonly [id: Id, label: string];

export function* chooseWord<const Id extends string>(
  game: Game,
  question: Question,
  words: Options<Word<Id> | false>,
): Flow<Id | undefined> {
  const offered = () => (typeof words === 'function' ? words() : words).filter((word) => word !== false);
  const word = yield* choose(game, question, offered, {
    of: 'word',
    id: ([id]) => id,
    note: ([, label]) => ({ label }),
  });
  return word?.[0];
}

/** Offers one thing, or `pass`. */
export function* agree(game: Game, question: Question & { pass: string }, word: Word<string>): Flow<boolean> {
  return (yield* chooseWord(game, question, [word])) !== undefined;
}
