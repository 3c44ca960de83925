/** What owners ask of a rule, and the direct answer: yes, no or the number, then why. */
export interface Answer {
  page: string;
  /** Ways to ask it. Whichever is shown, the answer fits it. */
  questions: string[];
  text: string;
  /** The printed rules leave it open. */
  isRuling: boolean;
  /** The id of the trial that shows it. Only the expansion has trials. */
  trial: string;
}

type Draft = Omit<Answer, 'page' | 'trial'> & { trial?: string };

const draft =
  (isRuling: boolean) =>
  (questions: string, text: string, trial?: string): Draft => ({
    questions: questions.split(/(?<=\?) /),
    text,
    isRuling,
    trial,
  });

export const rule = draft(false);
export const ruling = draft(true);

/** An answer is shown by its page's own trial, unless it names another. "~name" is a further case of its page. */
export const answersBy = (pages: Record<string, Draft[]>): Answer[] =>
  Object.entries(pages).flatMap(([page, drafts]) =>
    drafts.map(({ trial = page, ...rest }) => ({ ...rest, page, trial: trial.replace(/^~/, `${page}~`) })),
  );
