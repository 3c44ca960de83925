import { total } from '../../engine/app';
import { answersOn } from './answers/all-answers';
import { classifier } from './classifier';
import { cuesOf, meaningOf, pairsOf } from './cues';
import { GLOSSARY, namesOf } from './glossary';
import { leadsTo } from './leads/all-leads';
import type { Match } from './matching';
import { isVariant, PAGES, type Page, textOf } from './pages';
import { wordIndex } from './word-index';
import { callingNamesOf, phraseOf, stemsOf, type Topic, tellingStemsOf } from './words';

/** What speaks for a page, and how much. Most were fitted on leads that were left out of the index, a fifth at a time. */
const WEIGHT = {
  words: 3.6,
  pairs: 1.8,
  cues: 0.45,
  /** A written question is close, or all but the same. */
  close: 2,
  same: 4,
  /** The question has a word of a unit's name, or a card's whole title. */
  called: 5,
  titled: 3,
  /** Most questions are about a rule, and hundreds of cards use the rules' words. */
  card: -1.1,
  unit: -0.9,
  /** Only one of the question and the page is about trains, or about rumors. */
  train: -1.3,
  rumor: -0.9,
  /** The page is one rumor's, and the question speaks of none. */
  unnamed: -1.2,
};

const ITEMS = stemsOf('item Battlesuit');

function standingOf(page: Page) {
  const { entry } = page;
  if (entry?.kind === 'unit') return WEIGHT.unit;
  return (entry && entry.kind !== 'rumor') || isVariant(page) ? WEIGHT.card : 0;
}

function describe(page: Page, id: number) {
  const { title, entry } = page;
  const terms = GLOSSARY.filter(({ see }) => see === page.id).flatMap(namesOf);
  const answers = answersOn(page.id);
  const questions = [...answers.flatMap(({ questions }) => questions), ...leadsTo(page.id)];
  const text = `${title} ${textOf(page)}`;
  const abilities = entry?.abilities.map((ability) => ability.title) ?? [];
  return {
    id,
    page,
    title,
    text,
    names: [page.id, entry?.label ?? '', ...(entry?.traits ?? []), ...abilities, ...terms].join(' '),
    questions: [...questions, ...answers.map((answer) => answer.text)].join(' '),
    titleStems: tellingStemsOf(title),
    phrases: [title, ...terms].map(phraseOf),
    callingNames: entry?.kind === 'unit' ? callingNamesOf([title, ...terms].join(' ')).flatMap(stemsOf) : [],
    pairs: new Set([text, ...terms, ...questions].flatMap(pairsOf)),
    examples: questions.length > 0 ? [title, ...terms, ...questions] : [],
  };
}

/** Reads the whole book, and returns what orders its pages for a question, best first. */
export function ranker() {
  const book = PAGES.map(describe);
  const wordScoresOf = wordIndex(book, { title: 0.7, names: 0.5, questions: 1, text: 1 });
  const asked = book.filter(({ examples }) => examples.length > 0);
  const cueScoresOf = classifier(asked.map(({ examples }) => examples.map(cuesOf)));

  return (question: string, topics: Topic[], matches: Match[]) => {
    const phrase = phraseOf(question);
    const meaning = meaningOf(topics);
    const [ofTrains, ofRumors] = [meaning.has('train') || meaning.has('station'), meaning.has('rumor')];
    const ofItems = ITEMS.some((item) => meaning.has(item));
    const wordScores = topics.map(wordScoresOf);
    const cueScores = cueScoresOf(cuesOf(question));
    const pairs = pairsOf(question).map((pair) => ({ pair, uses: book.filter((one) => one.pairs.has(pair)).length }));

    // A page that has all the topics beats one that has much of a single one.
    const wordsOn = (id: number) =>
      total(wordScores.map((topic) => topic.get(id) ?? 0)) *
      Math.sqrt(wordScores.filter((topic) => topic.has(id)).length);
    const found = book.filter(({ id }) => wordsOn(id) > 0);
    const most = Math.max(...found.map(({ id }) => wordsOn(id)));

    return found
      .map((one) => {
        const { page } = one;
        const closeness = matches.find(({ answer }) => answer.page === page.id)?.closeness ?? 0;
        const shared = pairs.filter(({ pair }) => one.pairs.has(pair));
        const isRumor = page.entry?.kind === 'rumor';
        const isCalled = one.callingNames.some((name) => meaning.has(name));
        // Whether a Hero may ride, reveal or wear something is on the module's page, not the Hero's.
        const mayBeNamed = page.entry && !isRumor && !ofTrains && !ofRumors && !ofItems;
        // A title may be two everyday words of a longer question.
        const isTitled =
          one.phrases.some((name) => ` ${phrase} `.includes(` ${name} `)) &&
          (meaning.has('card') || topics.length <= one.titleStems.length + 2);
        const score = total([
          (WEIGHT.words * wordsOn(one.id)) / most,
          (WEIGHT.pairs * total(shared.map(({ uses }) => uses ** -0.5))) / Math.sqrt(pairs.length || 1),
          WEIGHT.cues * (cueScores[asked.indexOf(one)] ?? 0),
          WEIGHT.close * closeness ** 2 + WEIGHT.same * closeness ** 20,
          mayBeNamed && isCalled ? WEIGHT.called : 0,
          mayBeNamed && isTitled ? WEIGHT.titled : 0,
          standingOf(page),
          ofTrains === page.id.startsWith('train.') ? 0 : WEIGHT.train,
          isRumor || ofRumors === page.id.startsWith('rumor.') ? 0 : WEIGHT.rumor,
          isRumor && !ofRumors && !one.titleStems.some((stem) => meaning.has(stem)) ? WEIGHT.unnamed : 0,
        ]);
        const named = phraseOf(page.id) === phrase || one.phrases.includes(phrase) || one.callingNames.includes(phrase);
        return { page, score, named: Number(named) };
      })
      .sort((a, b) => b.named - a.named || b.score - a.score);
  };
}
