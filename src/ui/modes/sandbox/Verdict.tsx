import { doubtsAbout, type GameState, goalFlaws } from '../../../engine/app';
import { dismiss, useSandbox } from '../../../store/sandbox/sandbox';
import { CloseButton } from '../../kit/controls/Dialog';
import { RuleLink } from '../../kit/controls/RuleLink';

export const AT_RISK = 'The browser’s storage is blocked or full, so your changes will go with this tab. Export them.';

/** Why the last change was turned away, and what is odd about the position as it stands. */
export function Verdict({ state }: { state: GameState }) {
  const notice = useSandbox((sandbox) => sandbox.notice);
  const atRisk = useSandbox((sandbox) => sandbox.atRisk);
  const doubts = doubtsAbout(state);
  return (
    <div className="verdict" role="alert">
      {atRisk && (
        <div className="refused">
          <p>{AT_RISK}</p>
        </div>
      )}
      {notice && (
        <div className={notice.refused ? 'refused' : undefined}>
          <p>
            <b>
              <bdi>{notice.title}</bdi>.
            </b>{' '}
            {notice.lines.join(' ')}
          </p>
          {notice.wayOut && (
            <button type="button" className="button" onClick={notice.wayOut.take}>
              {notice.wayOut.label}
            </button>
          )}
          <CloseButton label="Dismiss" onClick={dismiss} />
        </div>
      )}
      {goalFlaws(state).map((flaw) => (
        <div key={flaw} className="doubt">
          <p>{flaw}</p>
        </div>
      ))}
      {doubts.map(({ rule, message }) => (
        <div key={message} className="doubt">
          <p>
            <b>Not by the rules.</b> {message}
          </p>
          <RuleLink rule={rule} />
        </div>
      ))}
    </div>
  );
}
