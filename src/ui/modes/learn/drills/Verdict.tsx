import type { GameEvent } from '../../../../engine/app';
import { isRight, type Question } from '../../../../learn/drills/drill';
import { RuleLink } from '../../../kit/controls/RuleLink';
import { Sentence } from '../../../table/Sentence';
import { focusOnArrival } from './focus';

export function Verdict({ question, picked, events }: { question: Question; picked: string[]; events: GameEvent[] }) {
  const { options, right, why, rule } = question;
  const correct = isRight(question, picked);
  const among = (ids: string[]) => options.filter(({ id }) => ids.includes(id));
  const say = (ids: string[]) =>
    among(ids)
      .map(({ label }) => label)
      .join('; ') || 'none';
  const objections = new Set(among(picked).flatMap(({ objection }) => objection ?? []));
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
