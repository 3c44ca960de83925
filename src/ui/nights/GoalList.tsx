import type { GoalView, View } from '../../engine/app';
import { STAR } from './Stars';

const TICK = 'M6.5 12.5l4 4 7-8.5';
const MARKS = {
  open: { says: 'Open', path: '' },
  holds: { says: 'Holds for now', path: TICK },
  met: { says: 'Met', path: TICK },
  failed: { says: 'Lost', path: 'M8 8l8 8M16 8l-8 8' },
};

/** What a lost game had not yet made sure of is lost with it. */
function markOf({ stake, status, holds }: GoalView, lost: boolean): keyof typeof MARKS {
  if (lost && stake === 'won' && status === 'open') return 'failed';
  return status === 'open' && holds ? 'holds' : status;
}

/** The goal and the side goals. A `briefing` says only what they are, and not how they stand. */
export function GoalList({ view: { goals, ending }, briefing }: { view: View; briefing?: boolean }) {
  return (
    <ul className="goal-list bare">
      {goals
        .filter(({ stake }) => stake !== 'kept')
        .map((goal) => {
          const { id, stake, title, progress } = goal;
          const mark = briefing ? 'open' : markOf(goal, ending?.outcome === 'lost');
          return (
            <li key={id} className={stake === 'side' ? 'is-side' : 'is-main'} data-mark={mark}>
              <svg key={mark} viewBox="0 0 24 24" aria-hidden="true">
                {stake === 'side' && mark === 'open' ? (
                  <path className="goal-ring" d={STAR} />
                ) : (
                  <circle className="goal-ring" cx="12" cy="12" r="10" />
                )}
                <path d={MARKS[mark].path} />
              </svg>
              <span className="unseen">{stake === 'side' ? 'Side goal:' : 'Goal:'} </span>
              <bdi>{title}</bdi> {!briefing && progress && <b>{progress.join('/')}</b>}
              {!briefing && <span className="unseen"> {MARKS[mark].says}</span>}
            </li>
          );
        })}
    </ul>
  );
}
