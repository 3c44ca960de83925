import { total } from '../../engine/app';
import { ANSWERS } from './answers/all-answers';
import type { Answer } from './answers/answer';
import { meaningOf } from './cues';
import { type Topic, tellingStemsOf, topicsOf } from './words';

/** What a word counts for when it is only a synonym, or stands only in the answer. */
const CREDIT = { synonym: 0.9, inAnswer: 0.5, otherForm: 0.85 };

/** A written question that is less close than this is not offered as the one that was meant. */
const CLOSE = { yesOrNo: 0.65, other: 0.57 };
/** Two that differ by less are as close as each other. */
const MARGIN = 0.04;
/** A yes or no is given only if the typed question has this much of the written one, and its subject and limits. */
const MOSTLY = 0.55;
const SUBJECTS = tellingStemsOf(
  'train rumor Refugees Looters automatically retreating two three twice ordinary heroic adjacent Start tunnel',
);
/** What changes a rule, so that an answer which is silent on it does not answer. */
const CIRCUMSTANCES = tellingStemsOf('blue Chaos tunnel Looters');
/** Words that one wording has and another leaves out, with the same meaning. */
const LIGHT = tellingStemsOf('unit space move marker count give take own other game');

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

/** "Does Chaos stop a train?" and "Can a train pass Chaos?" are one question, and a yes to one is a no to the other. */
const HINDERS =
  /\b(stop|halt|block|prevent|stuck|stay|remain|cost|spend|need|must|requir|destroy(?!ed (bridge|train))|wreck(?!ed train)|kill|hurt|forbid|bann)|\b(ha(ve|s) to|(i|we|to) pay|pay to|takes? an action)\b/;
const FREES = /\b(free|without|ignor|immune|safe|surviv|optional)/;
const hinders = (question: string) => HINDERS.test(question.toLowerCase()) && !FREES.test(question.toLowerCase());

const verdictOf = ({ text }: Answer) => /^(Yes|No)[.,:]/.exec(text)?.[1];

const WRITTEN = ANSWERS.flatMap((answer) =>
  answer.questions.map((question) => ({
    answer,
    question,
    form: formOf(question),
    hindering: hinders(question),
    stems: [...new Set(tellingStemsOf(question))],
    answerStems: tellingStemsOf(answer.text),
    covers: meaningOf(topicsOf(`${question} ${answer.text}`)),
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
  /** Its answer could be taken the wrong way: it asks the other way round, or about something else. */
  misleads: boolean;
}

/** The written questions that share anything with a typed one, closest first. */
export function matchesOf(typed: string, topics: Topic[]): Match[] {
  const form = formOf(typed);
  // A lone word names a subject, and asks nothing.
  if (form < 0 && topics.length < 2) return [];
  const isHindering = hinders(typed);
  const meant = new Set(topics.flatMap(({ said, printed }) => (said ? [said, ...printed] : printed)));
  const asked = topics.flatMap(({ said, printed: alone, inPhrase = [] }) => {
    if (!said) return [];
    const printed = [...alone, ...inPhrase];
    const known = [said, ...printed].filter((stem) => USES.has(stem));
    return { said, printed, weight: Math.min(rarityOf(said), ...known.map(rarityOf)) };
  });
  const whole = total(asked.map(({ weight }) => weight));

  return WRITTEN.flatMap(({ answer, question, stems, answerStems, covers, form: written, hindering }) => {
    const shared = total(stems.filter((stem) => meant.has(stem)).map(rarityOf)) / total(stems.map(rarityOf));
    if (!shared) return [];
    const credits = asked.map(({ said, printed, weight }) => {
      if (stems.includes(said)) return weight;
      if (printed.some((stem) => stems.includes(stem))) return weight * CREDIT.synonym;
      return [said, ...printed].some((stem) => answerStems.includes(stem)) ? weight * CREDIT.inAnswer : 0;
    });
    const fit = form < 0 || form === written ? 1 : CREDIT.otherForm;
    const isOtherWay = hindering !== isHindering;
    const isOtherSubject = SUBJECTS.some((subject) => stems.includes(subject) && !meant.has(subject));
    // Each has a word that the other lacks, as "in the Zeds Phase" and "in the PRFN phase" do.
    const isSwapped =
      stems.some((stem) => !meant.has(stem) && !LIGHT.includes(stem)) &&
      asked.some(({ said, printed }) => ![said, ...printed].some((stem) => [...stems, ...LIGHT].includes(stem)));
    const isSilent = CIRCUMSTANCES.some((stem) => meant.has(stem) && !covers.has(stem));
    const misleads =
      isSilent || (verdictOf(answer) !== undefined && (isOtherWay || isOtherSubject || isSwapped || shared < MOSTLY));
    return { answer, question, misleads, closeness: (total(credits) / whole) ** 0.7 * shared ** 0.3 * fit };
  }).sort((a, b) => b.closeness - a.closeness);
}

/** The matches that may be shown as answers. Where a yes and a no are equally close, neither is. */
export function safeAmong(matches: Match[]): Match[] {
  const close = matches.filter(
    ({ answer, closeness, misleads }) => !misleads && closeness >= CLOSE[verdictOf(answer) ? 'yesOrNo' : 'other'],
  );
  const verdicts = close.flatMap(({ answer, closeness }) =>
    closeness > (close[0]?.closeness ?? 0) - MARGIN ? (verdictOf(answer) ?? []) : [],
  );
  return new Set(verdicts).size > 1 ? close.filter(({ answer }) => !verdictOf(answer)) : close;
}
