import { useMemo } from 'react';
import { isRight, type Question } from '../../../../learn/drills/drill';
import { sayAnswer } from '../../../../learn/drills/mistake';
import { RuleLink } from '../../../kit/controls/RuleLink';
import { Sentence } from '../../../table/Sentence';
import { focusOnArrival } from './focus';
import { watch } from './scenes';

export function Verdict({ question, picked }: { question: Question; picked: string[] }) {
  const events = useMemo(() => watch(question.state, question.actions).frames.map(({ event }) => event), [question]);
  const { options, right, why, rule } = question;
  const correct = isRight(question, picked);
  const say = (ids: string[]) => sayAnswer(question, ids);
  const objections = new Set(
    options.flatMap(({ id, objection }) => (objection && picked.includes(id) ? objection : [])),
  );
  return (
    <div className="drill-verdict" data-right={correct}>
      <p tabIndex={-1} ref={focusOnArrival}>
        <b className="drill-call">
          {correct ? 'Right' : 'Wrong. The answer is'}: {say(right)}.
        </b>{' '}
        {!correct && <span>{[`You said: ${say(picked)}.`, ...objections].join(' ')}</span>} <span>{why}</span>
      </p>
      <RuleLink rule={rule} className="button">
        Read the rule
      </RuleLink>
      {events.length > 0 && (
        <ol className="bare" aria-label="What happens">
          {events.map(({ text, mentions }, index) => (
            <li key={index}>
              <Sentence text={text} mentions={mentions} />
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
