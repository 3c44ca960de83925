import type { GoalView, View } from '../../../engine/app';
import { explain, sayWhen } from '../../../engine/app';
import { STAR } from './Stars';

const TICK = 'M6.5 12.5l4 4 7-8.5';
const MARKS = {
  open: { says: 'Open', path: '' },
  holds: { says: 'Holds for now', path: TICK },
  met: { says: 'Met', path: TICK },
  failed: { says: 'Lost', path: 'M8 8l8 8M16 8l-8 8' },
  unjudged: { says: 'Not judged', path: 'M8 12h8' },
};

function markOf({ status, holds }: GoalView, ended: boolean): keyof typeof MARKS {
  if (status !== 'open') return status;
  return ended ? 'unjudged' : holds ? 'holds' : 'open';
}

function numberOf({ progress, gauge, isFloor }: GoalView): string | undefined {
  if (gauge === undefined) return progress?.join('/');
  return isFloor ? `(${gauge} left)` : `(now ${gauge})`;
}

export interface GoalListProps {
  view: View;
  /** It says only what they are, and not how they stand. */
  briefing?: boolean | undefined;
}

/** The goal and the side goals. */
export function GoalList({ view: { goals, ending }, briefing, explained }: GoalListProps & { explained?: boolean }) {
  return (
    <ul className={explained ? 'goal-list is-explained bare' : 'goal-list bare'}>
      {goals.map((goal) => {
        const { id, stake, title, terms } = goal;
        if (!terms) return null;
        const mark = briefing ? 'open' : markOf(goal, !!ending);
        const number = !briefing && numberOf(goal);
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
            <div>
              <span className="unseen">{stake === 'side' ? 'Side goal:' : 'Goal:'} </span>
              <bdi>{title}</bdi> <small>{mark === 'unjudged' ? 'not judged' : sayWhen(terms)}</small>{' '}
              {number && <b>{number}</b>}
              {!briefing && mark !== 'unjudged' && <span className="unseen"> {MARKS[mark].says}</span>}
              {explained && <p>{explain(goal, terms)}</p>}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
