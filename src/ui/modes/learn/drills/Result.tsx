import { list } from '../../../../engine/app';
import type { Answered } from '../../../../learn/drills/schedule';
import { BigButton } from '../../../kit/controls/BigButton';
import { Page } from '../../../kit/controls/Page';
import { href } from '../../../kit/navigation';
import { Chart } from './Chart';
import { focusOnArrival } from './focus';

export function Result({ answered, onAgain }: { answered: Answered[]; onAgain(): void }) {
  const missed = answered.filter(({ right }) => !right).map(({ drill }) => `“${drill.title}”`);
  return (
    <Page title="Drills" back="learn">
      <div className="drill-intro">
        <p tabIndex={-1} ref={focusOnArrival}>
          <b className="drill-score">
            {answered.length - missed.length} of {answered.length} right
          </b>{' '}
          {missed.length > 0 ? `You missed ${list([...new Set(missed)])}.` : 'Every call was right.'}
        </p>
        <a className="button" href={href('drills')}>
          All drills
        </a>
        <BigButton label="Another round" onClick={onAgain} />
      </div>
      <Chart />
    </Page>
  );
}
