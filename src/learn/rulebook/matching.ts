import { total } from '../../engine/app';
import { ANSWERS } from './answers/all-answers';
import type { Answer } from './answers/answer';
import { type Topic, tellingStemsOf } from './words';

/** What a word counts for when it is only a synonym, or stands only in the answer. */
const CREDIT = { synonym: 0.9, inAnswer: 0.5, otherForm: 0.85 };

/** "Where" and "when" are different questions about the same things, and neither is answered by yes or no. */
const FORMS = [
  /^(can|could|may|do|does|did|is|are|must|will|should)\b/,
  /\bwhere\b|\bwhich (space|track)/,
  /^when\b/,
  /^who\b|\bwhich unit/,
  /\bhow (many|much|far|often)\b|\bwhat .*\bcost\b/,
  /^(what|how|which|why)/,
];
const formOf = (question: string) => FORMS.findIndex((form) => form.test(question.toLowerCase()));

const WRITTEN = ANSWERS.flatMap((answer) =>
  answer.questions.map((question) => ({
    answer,
    question,
    form: formOf(question),
    stems: [...new Set(tellingStemsOf(question))],
    answerStems: tellingStemsOf(answer.text),
  })),
);

const USES = new Map<string, number>();
for (const stem of WRITTEN.flatMap(({ stems }) => stems)) USES.set(stem, (USES.get(stem) ?? 0) + 1);

/** A word that few questions have says more. One that none has weighs most, so that it keeps them all at a distance. */
const rarityOf = (stem: string) => Math.log(4 + WRITTEN.length / (6 + (USES.get(stem) ?? 0)));

export interface Match {
  answer: Answer;
  /** The wording that was matched. */
  question: string;
  /** From 0 to 1: how much of the typed question the written one has, and how little else. */
  closeness: number;
}

/** The written questions that share anything with a typed one, closest first. */
export function matchesOf(typed: string, topics: Topic[]): Match[] {
  const form = formOf(typed);
  // A lone word names a subject, and asks nothing.
  if (form < 0 && topics.length < 2) return [];
  const meant = new Set(topics.flatMap(({ said, printed }) => (said ? [said, ...printed] : printed)));
  const asked = topics.flatMap(({ said, printed: alone, inPhrase = [] }) => {
    if (!said) return [];
    const printed = [...alone, ...inPhrase];
    const known = [said, ...printed].filter((stem) => USES.has(stem));
    return { said, printed, weight: Math.min(rarityOf(said), ...known.map(rarityOf)) };
  });
  const whole = total(asked.map(({ weight }) => weight));

  return WRITTEN.flatMap(({ answer, question, stems, answerStems, form: written }) => {
    const shared = total(stems.filter((stem) => meant.has(stem)).map(rarityOf)) / total(stems.map(rarityOf));
    if (!shared) return [];
    const credits = asked.map(({ said, printed, weight }) => {
      if (stems.includes(said)) return weight;
      if (printed.some((stem) => stems.includes(stem))) return weight * CREDIT.synonym;
      return [said, ...printed].some((stem) => answerStems.includes(stem)) ? weight * CREDIT.inAnswer : 0;
    });
    const fit = form < 0 || form === written ? 1 : CREDIT.otherForm;
    return { answer, question, closeness: (total(credits) / whole) ** 0.7 * shared ** 0.3 * fit };
  }).sort((a, b) => b.closeness - a.closeness);
}
