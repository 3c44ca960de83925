import { GLOSSARY, namesOf, type Term } from './glossary';
import { type Match, matchesOf, safeAmong } from './matching';
import type { Page } from './pages';
import { ranker } from './ranking';
import { phraseOf, spelledOut, topicsOf } from './words';

export const MAX_QUERY = 240;

export interface Result {
  page: Page;
  /** The page's written question that is closest to the typed one, if it is close. */
  match?: Match;
}

export interface Found {
  terms: Term[];
  /** Best first. */
  pages: Result[];
}

/** Made at the first search, so that a page opens without it. */
let rank: ReturnType<typeof ranker> | undefined;

export function search(query: string): Found {
  rank ??= ranker();
  const question = spelledOut(query.slice(0, MAX_QUERY));
  const topics = topicsOf(question);
  const matches = matchesOf(question, topics);
  const safe = safeAmong(matches);
  const pages = rank(question, topics, matches).map(({ page }) => ({
    page,
    match: safe.find(({ answer }) => answer.page === page.id),
  }));
  const phrase = phraseOf(question);
  const isNamed = (name: string) => ` ${phraseOf(name)} `.includes(` ${phrase} `);
  return { terms: GLOSSARY.filter((term) => namesOf(term).some(isNamed)), pages };
}
