import MiniSearch from 'minisearch';
import { total } from '../../engine/app';
import { GLOSSARY, namesOf, type Term } from './glossary';
import { PAGES, type Page, type Sentence, sentencesOf } from './pages';
import { phraseOf, spelledOut, stemsOf, type Topic, topicsOf } from './words';

export const MAX_QUERY = 160;

/** What counts for how much, tuned on half of `tests/learn/questions.ts`. */
const WEIGHT = { title: 0.7, names: 0.5, synonym: 0.8, sentence: 0.7, card: 0.7, rumor: 0.9, toldByTitle: 0.2 };

const BOOK = PAGES.map((page, id) => {
  const terms = GLOSSARY.filter(({ see }) => see === page.id).flatMap(namesOf);
  const sentences = sentencesOf(page).map((sentence, at) => ({ ...sentence, id: `${id}.${at}` }));
  return {
    id,
    page,
    sentences,
    phrases: [page.title, ...terms].map(phraseOf),
    title: page.title,
    names: [page.id, page.entry?.label ?? '', ...(page.entry?.traits ?? []), ...terms].join(' '),
    text: [page.title, ...sentences.map(({ text }) => text)].join(' '),
  };
});

/** `forBrevity`, from 0 to 1, is how much a short text is preferred. */
function indexOf(documents: object[], boost: Record<string, number>, forBrevity: number) {
  const index = new MiniSearch({
    fields: Object.keys(boost),
    tokenize: stemsOf,
    searchOptions: { boost, bm25: { k: 1.2, b: forBrevity, d: 0.5 }, tokenize: (stem) => [stem] },
  });
  index.addAll(documents);
  return index;
}

const BY_PAGE = indexOf(BOOK, { title: WEIGHT.title, names: WEIGHT.names, text: 1 }, 0.6);
const BY_SENTENCE = indexOf(
  BOOK.flatMap(({ sentences }) => sentences.map(({ id, text, cells = text }) => ({ id, text: cells }))),
  { text: 1 },
  0.3,
);

/** A topic counts once, by the best of its words. Asked all at once, the index would let many common words outvote a rare one. */
function scoresIn(index: MiniSearch, { said, printed }: Topic) {
  const scores = new Map<number | string, number>();
  for (const stem of new Set(said ? [said, ...printed] : printed))
    for (const { id, score } of index.search(stem))
      scores.set(id, Math.max(scores.get(id) ?? 0, score * (stem === said ? 1 : WEIGHT.synonym)));
  return scores;
}

/** The pages that say how a lower level or a small expansion differs from the usual rule. */
const VARIANT = /^(basic|outbreak|packs)\./;

/** Most questions are about a rule, and hundreds of cards use the rules' words. */
const standingOf = ({ id, entry }: Page) =>
  entry?.kind === 'rumor' ? WEIGHT.rumor : entry || VARIANT.test(id) ? WEIGHT.card : 1;

export interface Result {
  page: Page;
  /** The sentence of the page that fits the question best. */
  answer?: Sentence;
}

export interface Found {
  terms: Term[];
  /** Best first. */
  pages: Result[];
  /** Whether a word of the book is one that was asked for. */
  isAsked(word: string): boolean;
}

export function search(query: string): Found {
  const question = spelledOut(query.slice(0, MAX_QUERY));
  const phrase = phraseOf(question);
  const topics = topicsOf(question).map((topic) => ({
    stems: [topic.said, ...topic.printed],
    pages: scoresIn(BY_PAGE, topic),
    sentences: scoresIn(BY_SENTENCE, topic),
  }));

  const pages = BOOK.flatMap(({ id, page, phrases, sentences }) => {
    const overall = total(topics.map(({ pages }) => pages.get(id) ?? 0));
    if (overall === 0) return [];
    // The title has named the subject, so the answer is the sentence with the rest of the question.
    const title = stemsOf(page.title);
    const weights = topics.map(({ stems }) => (title.some((stem) => stems.includes(stem)) ? WEIGHT.toldByTitle : 1));
    const fits = sentences.map((sentence) =>
      total(topics.map((topic, at) => (topic.sentences.get(sentence.id) ?? 0) * (weights[at] ?? 1))),
    );
    const best = Math.max(0, ...fits);
    const asksMore = topics.some(({ pages }, at) => weights[at] === 1 && pages.has(id));
    return {
      page,
      answer: sentences[asksMore ? fits.indexOf(best) : 0],
      named: Number(page.id === query.trim() || phrases.includes(phrase)),
      score: (overall + WEIGHT.sentence * best) * standingOf(page),
    };
  }).sort((a, b) => b.named - a.named || b.score - a.score);

  const isNamed = (name: string) => ` ${phraseOf(name)} `.includes(` ${phrase} `);
  return {
    terms: GLOSSARY.filter((term) => namesOf(term).some(isNamed)),
    pages,
    isAsked: (word) => stemsOf(word).some((stem) => topics.some(({ stems }) => stems.includes(stem))),
  };
}
