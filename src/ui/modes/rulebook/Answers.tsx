import { answersOn } from '../../../learn/rulebook/answers/all-answers';
import type { Answer } from '../../../learn/rulebook/answers/answer';
import { type Page, sourceOf } from '../../../learn/rulebook/pages';
import { TryIt } from './TryIt';

/** An answer, then whose word it is. */
export function AnswerText({ answer: { text, isRuling }, page }: { answer: Answer; page: Page }) {
  const source = sourceOf(page) === 'expansion' ? 'Rulebook' : 'Base game, reconstructed';
  return (
    <span className="answer-text">
      {text} <span className="caption">{isRuling ? 'Our ruling' : source}</span>
    </span>
  );
}

/** The questions that owners ask of a page. */
export function Answers({ page, canTry }: { page: Page; canTry: boolean }) {
  const answers = answersOn(page.id);
  if (answers.length === 0) return null;
  return (
    <ul className="rule-questions bare" aria-label="Questions and answers">
      {answers.map((answer) => (
        <li key={answer.questions[0]}>
          <p>
            <b>{answer.questions[0]}</b> <AnswerText answer={answer} page={page} />
          </p>
          {canTry && <TryIt id={answer.trial} about={answer.questions[0]} />}
        </li>
      ))}
    </ul>
  );
}
