import { isWon } from '../../../campaign/week/score';
import { bestWeeks } from '../../../store/weeks/standing';
import { useWeeks } from '../../../store/weeks/stored';
import { href } from '../../kit/navigation';
import { sayStage, sayTier } from './words';
import './best.css';

/** Each leads to its last page. */
export function BestWeeks({ most = 10 }: { most?: number }) {
  const best = bestWeeks(useWeeks(({ weeks }) => weeks));
  if (best.length === 0) return null;
  return (
    <section className="sheet best-weeks">
      <h2 className="stencil">Best Weeks</h2>
      <p>
        {best.filter(({ stored }) => isWon(stored.week)).length} of {best.length} won.
      </p>
      <ol className="bare">
        {best.slice(0, most).map(({ stored: { id, week, played, marked }, score, apart }) => (
          <li key={id}>
            <a href={href(`week/${id}`)} className={isWon(week) ? 'is-won' : undefined}>
              <span>
                <b>{sayStage(week)}</b>{' '}
                <small>
                  {sayTier(week)} · {new Date(played).toLocaleDateString('en', { dateStyle: 'medium' })}
                  {apart && (marked ? ' · Marked' : ' · Played before')}
                </small>
              </span>{' '}
              <strong>
                <span className="unseen">Score </span>
                {score}
              </strong>
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}
