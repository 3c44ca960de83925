import { DRILLS } from '../../../../learn/drills/all-drills';
import { MASTERY, QUESTIONS } from '../../../../learn/drills/schedule';
import { Page } from '../../../kit/controls/Page';
import { href, type ScreenProps } from '../../../kit/navigation';
import { Chart } from './Chart';
import { Round } from './Round';
import './drills.css';

const MIXED = 'mixed';

/** `#/drills/mixed` is a round of all rules, and `#/drills/siren` of one. */
export default function DrillsScreen({ rest }: ScreenProps) {
  const drills = DRILLS.filter(({ id }) => rest === MIXED || rest === id);
  if (drills.length > 0) return <Round key={rest} drills={drills} />;
  return (
    <Page title="Drills" back="learn">
      <div className="drill-intro">
        <p>
          You are the referee, as you would be with the cardboard. Rules that you miss come back sooner, and {MASTERY}{' '}
          right answers in a row master one. Tap a rule to drill it alone.
        </p>
        <a className="button big primary" href={href(`drills/${MIXED}`)}>
          <span className="big-label">Start</span> <small>{QUESTIONS} mixed questions</small>
        </a>
      </div>
      <Chart />
    </Page>
  );
}
