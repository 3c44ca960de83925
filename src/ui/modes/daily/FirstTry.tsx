import { useState } from 'react';
import { nightOn } from '../../../campaign/daily/daily';
import { YEAR } from '../../../campaign/daily/year';
import { mostStars } from '../../../campaign/nights/campaign';
import { type FirstTries, shareText, streakOf } from '../../../store/daily';
import { dailyAddress } from '../../../store/modes/daily-night';
import { Stars } from '../../table/goals/Stars';
import { fullLink } from '../common/ShareLink';
import { type Outcome, useAdvisorsTry } from './useAdvisorsTry';
import { useToday } from './useToday';
import './daily.css';

function Verdict({ won, stars = 0, score, of }: Outcome & { of: number }) {
  return (
    <>
      <Stars won={stars} of={of} /> {won ? 'Won' : 'Lost'}, score {score}
    </>
  );
}

function AdvisorsTry({ day, of }: { day: string; of: number }) {
  const outcome = useAdvisorsTry(day);
  if (outcome === 'failed') return 'It could not play.';
  return outcome ? <Verdict {...outcome} of={of} /> : 'Playing the same deal…';
}

function Share({ text }: { text: string }) {
  const [copied, setCopied] = useState<boolean>();
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      // Over plain http there is no clipboard, and the field is copied by hand.
      setCopied(false);
    }
  }
  return (
    <>
      <button type="button" className="button" onClick={copy}>
        Share result
      </button>
      <p role="status">{copied !== undefined && (copied ? 'Copied. It spoils nothing.' : 'Copy these lines:')}</p>
      {copied !== undefined && (
        <textarea
          className="field"
          readOnly
          rows={4}
          aria-label="Your result, to share"
          value={text}
          onFocus={({ target }) => target.select()}
        />
      )}
    </>
  );
}

/** The try that counts, beside the advisor's. Until there is one, nothing tells how the deal goes. */
export function FirstTry({ day, tries }: { day: string; tries: FirstTries }) {
  const today = useToday();
  const first = tries.get(day);
  if (!first) return null;
  const night = nightOn(YEAR, day);
  const of = mostStars(night);
  const text = shareText(night, first, day === today ? streakOf(tries, today) : 0);
  return (
    <div className="first-try">
      <dl>
        <div>
          <dt className="caption">Your first try{first.rewound && ', rewound'}</dt>
          <dd>
            <Verdict {...first} of={of} />
          </dd>
        </div>
        <div>
          <dt className="caption">The advisor’s try</dt>
          <dd aria-live="polite">
            <AdvisorsTry day={day} of={of} />
          </dd>
        </div>
      </dl>
      <Share text={`${text}\n${fullLink(dailyAddress(day))}`} />
    </div>
  );
}
