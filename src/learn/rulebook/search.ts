import { GLOSSARY, type Term } from './glossary';
import { PAGES, type Page, sentencesOf } from './pages';

export const MAX_QUERY = 80;

/** Left out of a question, unless it has nothing else. */
const FILLER = new Set(
  'a an and are be can do does for happens how i if in is it my of on or the to what when with'.split(' '),
);

const wordsOf = (text: string) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|['’]/gu, '')
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** Cuts the ending off, so that "retreating" finds "retreats". */
const stemOf = (word: string) => word.replace(/^(.{3,}?)(ing|ed|es|e|s)$/, '$1');

export function stemsOf(query: string): string[] {
  const words = wordsOf(query.slice(0, MAX_QUERY));
  const telling = words.filter((word) => !FILLER.has(word));
  return (telling.length > 0 ? telling : words).map(stemOf);
}

const phraseOf = (text: string) => wordsOf(text).map(stemOf).join(' ');
const hasStem = (words: string[], stem: string) => words.some((word) => word.startsWith(stem));
const countIn = (words: string[], stems: string[]) => stems.filter((stem) => hasStem(words, stem)).length;
export const mentions = (text: string, stems: string[]) => countIn(wordsOf(text), stems) > 0;

const INDEX = PAGES.map((page) => {
  const terms = GLOSSARY.filter(({ see }) => see === page.id).flatMap(({ word, english = [] }) => [word, ...english]);
  return {
    page,
    phrases: [page.title, ...terms].map(phraseOf),
    title: wordsOf(page.title),
    names: wordsOf([page.id, page.entry?.label ?? '', ...(page.entry?.traits ?? []), ...terms].join(' ')),
    sentences: sentencesOf(page).map((text) => ({ text, words: wordsOf(text) })),
  };
});

export interface Found {
  terms: Term[];
  /** Best first, each with the sentence that fits best. */
  pages: { page: Page; excerpt: string }[];
  /** No page has all of the words, so these have the most. */
  partial: boolean;
}

export function search(query: string): Found {
  const stems = stemsOf(query);
  if (stems.length === 0) return { terms: [], pages: [], partial: false };
  const terms = GLOSSARY.filter(({ word, english = [] }) =>
    [word, ...english].some((name) => countIn(wordsOf(name), stems) === stems.length),
  );
  const scored = INDEX.map(({ page, phrases, title, names, sentences }) => {
    const counts = sentences.map(({ words }) => countIn(words, stems));
    const best = Math.max(...counts);
    const exact = page.id === query.trim() || phrases.includes(phraseOf(query));
    return {
      page,
      excerpt: sentences[counts.indexOf(best)]?.text ?? '',
      matched: countIn([...title, ...names, ...sentences.flatMap(({ words }) => words)], stems),
      score:
        (exact ? 100 : 0) + 4 * countIn(title, stems) + 3 * countIn(names, stems) + 2 * best + (page.entry ? 0 : 3),
    };
  });
  const most = Math.max(1, ...scored.map(({ matched }) => matched));
  const pages = scored.filter(({ matched }) => matched === most).sort((a, b) => b.score - a.score);
  return { terms, pages, partial: pages.length > 0 && most < stems.length };
}
