import SearchableMap from 'minisearch/SearchableMap';
import { stemmer } from 'stemmer';
import { ANSWERS } from './answers/all-answers';
import { GLOSSARY, namesOf } from './glossary';
import { leadsTo } from './leads/all-leads';
import { isVariant, PAGES, textOf } from './pages';
import { FILLER, SYNONYMS } from './vocabulary';

const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|['’]/gu, '')
    .match(/[\p{L}\p{N}]+/gu) ?? [];

const STEMS = new Map<string, string>();

/** The book says the same few words many times over, and stemming is slow. */
function stemOf(word: string): string {
  const stem = STEMS.get(word) ?? stemmer(word);
  STEMS.set(word, stem);
  return stem;
}

/** The words of a text without their endings, so that "retreating" finds "retreats". */
export const stemsOf = (text: string) => wordsOf(text).map(stemOf);

export const phraseOf = (text: string) => stemsOf(text).join(' ');

const SKIPPED = new Set(wordsOf(FILLER));
export const tellingStemsOf = (text: string) =>
  wordsOf(text).flatMap((word) => (SKIPPED.has(word) ? [] : stemOf(word)));

const RULE_STEMS = new Set(
  PAGES.filter((page) => !page.entry && !isVariant(page)).flatMap(({ title, text }) =>
    stemsOf([title, ...text].join(' ')),
  ),
);

/** The words of a card's or unit's title that no rule uses, so that one alone names it: "Piazza", "Furies". */
export const callingNamesOf = (title: string) =>
  wordsOf(title).filter((word) => !SKIPPED.has(word) && !RULE_STEMS.has(stemOf(word)));

const TRANSLATIONS = [
  ...SYNONYMS.flatMap(([said, printed]) => said.split(', ').map((name) => ({ name, printed }))),
  ...GLOSSARY.flatMap((term) =>
    namesOf(term)
      .slice(1)
      .map((name) => ({ name, printed: term.word })),
  ),
  ...PAGES.flatMap((page) =>
    page.entry?.role === 'hero' ? callingNamesOf(page.title).map((name) => ({ name, printed: 'hero' })) : [],
  ),
].map(({ name, printed }) => ({ name, phrase: phraseOf(name), stems: tellingStemsOf(printed) }));

const PHRASES = TRANSLATIONS.filter(({ phrase }) => phrase.includes(' '));
const PRINTED = new Map<string, string[]>();
for (const { phrase, stems } of TRANSLATIONS) PRINTED.set(phrase, [...(PRINTED.get(phrase) ?? []), ...stems]);

const KNOWN_WORDS = [
  ...PAGES.flatMap((page) => [page.id, page.title, textOf(page), ...leadsTo(page.id)]),
  ...ANSWERS.flatMap(({ questions, text }) => [...questions, text]),
  ...TRANSLATIONS.map(({ name }) => name),
].flatMap(wordsOf);

/** How often each word is used. */
const DICTIONARY = new SearchableMap<number>();
for (const word of KNOWN_WORDS) DICTIONARY.update(word, (uses = 0) => uses + 1);
const KNOWN_STEMS = new Set([...DICTIONARY.keys()].map(stemOf));

const swapsOf = (word: string) =>
  [...word.slice(1)].map((letter, at) => word.slice(0, at) + letter + word.charAt(at) + word.slice(at + 2));

/** An unknown word is taken for the commonest one that it begins, or that is a slip of the finger away. */
function corrected(word: string): string {
  if (word.length < 3 || SKIPPED.has(word) || KNOWN_STEMS.has(stemOf(word))) return word;
  const near = (edits: number) => [...DICTIONARY.fuzzyGet(word, edits).keys()].filter((one) => one[0] === word[0]);
  const guesses = [
    [...DICTIONARY.atPrefix(word).keys()],
    swapsOf(word).filter((swap) => DICTIONARY.has(swap)),
    word.length >= 4 ? near(1) : [],
    word.length >= 8 ? near(2) : [],
  ].find((some) => some.length > 0);
  return guesses?.sort((a, b) => (DICTIONARY.get(b) ?? 0) - (DICTIONARY.get(a) ?? 0))[0] ?? word;
}

export const spelledOut = (question: string) => wordsOf(question).map(corrected).join(' ');

/** One thing that a question speaks of: the stem as it was typed, unless it is a phrase, and the book's stems for it. */
export interface Topic {
  said?: string;
  printed: string[];
  /** The book's stems for a phrase that the word is part of. */
  inPhrase?: string[];
}

export function topicsOf(question: string): Topic[] {
  const telling = tellingStemsOf(question);
  const whole = ` ${phraseOf(question)} `;
  const phrases = PHRASES.filter(({ phrase }) => whole.includes(` ${phrase} `));
  const words = [...new Set(telling.length > 0 ? telling : stemsOf(question))].map((said) => ({
    said,
    printed: PRINTED.get(said) ?? [],
    inPhrase: phrases.filter(({ phrase }) => phrase.split(' ').includes(said)).flatMap(({ stems }) => stems),
  }));
  return [...words, ...phrases.map(({ stems }) => ({ printed: stems }))];
}
