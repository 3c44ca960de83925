import { uninterrupted } from './consequences';
import type { Decision, OptionNote } from './decision';
import type { Flow, Game } from './game';

/** A function, where an any-time play could change the options. */
export type Options<Item> = readonly Item[] | (() => readonly Item[]);

export interface Question extends Omit<Decision, 'options' | 'of' | 'notes'> {
  /** Adds the option `pass`, with this label. */
  pass?: string | undefined;
}

interface Naming<Item> {
  of: Decision['of'];
  id(item: Item): string;
  note?: ((item: Item) => OptionNote) | undefined;
}

/** Gives undefined for `pass` or when there is nothing to pick. A lone option is taken without asking. */
export function* choose<Item>(
  game: Game,
  { pass, ...question }: Question,
  options: Options<Item>,
  { of, id, note }: Naming<Item>,
): Flow<Item | undefined> {
  for (;;) {
    const items = typeof options === 'function' ? options() : options;
    if (items.length <= (pass ? 0 : 1)) return items[0];
    const ids = items.map(id);
    const notes: Record<string, OptionNote> = {};
    if (note) for (const item of items) notes[id(item)] = note(item);
    if (pass) notes.pass = { label: pass };
    const answer = yield { of, options: pass ? [...ids, 'pass'] : ids, notes, ...question };
    if (typeof answer === 'string') return items[ids.indexOf(answer)];
    yield* uninterrupted(game, () => game.rules.perform(game, answer));
  }
}

export const chooseId = <Id extends string>(game: Game, of: Decision['of'], question: Question, ids: Options<Id>) =>
  choose(game, question, ids, { of, id: (id) => id });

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
