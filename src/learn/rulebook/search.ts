import { total } from '../../engine/app';
import { answersOn } from './answers/all-answers';
import { GLOSSARY, namesOf, type Term } from './glossary';
import { type Match, matchesOf } from './matching';
import { PAGES, type Page, textOf } from './pages';
import { wordIndex } from './word-index';
import { phraseOf, spelledOut, topicsOf } from './words';

export const MAX_QUERY = 160;

/** What counts for how much, tuned on `tests/learn/questions.ts`. */
const WEIGHT = { title: 0.7, names: 0.5, questions: 0.7, match: 1.5, card: 0.75, rumor: 0.95 };

/** A written question that is less close than this is not offered as the one that was meant. */
const CLOSE = 0.65;

const BOOK = PAGES.map((page, id) => {
  const terms = GLOSSARY.filter(({ see }) => see === page.id).flatMap(namesOf);
  return {
    id,
    page,
    phrases: [page.title, ...terms].map(phraseOf),
    title: page.title,
    names: [page.id, page.entry?.label ?? '', ...(page.entry?.traits ?? []), ...terms].join(' '),
    text: `${page.title} ${textOf(page)}`,
    questions: answersOn(page.id)
      .flatMap(({ questions, text }) => [...questions, text])
      .join(' '),
  };
});

const scoresOf = wordIndex(BOOK, { title: WEIGHT.title, names: WEIGHT.names, questions: WEIGHT.questions, text: 1 });

/** The pages that say how a lower level or a small expansion differs from the usual rule. */
const VARIANT = /^(basic|outbreak|packs)\./;

/** Most questions are about a rule, and hundreds of cards use the rules' words. */
const standingOf = ({ id, entry }: Page) =>
  entry?.kind === 'rumor' ? WEIGHT.rumor : entry || VARIANT.test(id) ? WEIGHT.card : 1;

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

export function search(query: string): Found {
  const question = spelledOut(query.slice(0, MAX_QUERY));
  const phrase = phraseOf(question);
  const topics = topicsOf(question);
  const scores = topics.map(scoresOf);
  const matches = matchesOf(question, topics);

  const found = BOOK.map(({ id, page, phrases }) => ({
    page,
    named: Number(page.id === query.trim() || phrases.includes(phrase)),
    // A page that has all the topics beats one that has much of a single one.
    words:
      total(scores.map((topic) => topic.get(id) ?? 0)) *
      Math.sqrt(scores.filter((topic) => topic.has(id)).length) *
      standingOf(page),
  })).filter(({ words }) => words > 0);
  const most = Math.max(...found.map(({ words }) => words));
  const pages = found
    .map(({ page, named, words }) => {
      const match = matches.find(({ answer }) => answer.page === page.id);
      const closeness = match?.closeness ?? 0;
      const score = words / most + WEIGHT.match * closeness ** 2;
      return { page, named, score, match: closeness >= CLOSE ? match : undefined };
    })
    .sort((a, b) => b.named - a.named || b.score - a.score);

  const isNamed = (name: string) => ` ${phraseOf(name)} `.includes(` ${phrase} `);
  return { terms: GLOSSARY.filter((term) => namesOf(term).some(isNamed)), pages };
}
