import { useCallback } from 'react';
import { DAYS, SUNDAY } from '../../../campaign/week/week';
import { must } from '../../../engine/app';
import { originIn } from '../../../store/modes/mode';
import { weekMode } from '../../../store/modes/week';
import { keyOf, written } from '../../../store/saves';
import { useWeeks } from '../../../store/weeks/stored';
import { href } from '../../kit/navigation';
import { EndingPage } from '../../table/ending/EndingPage';
import { TappableGoals } from '../../table/goals/GoalSheet';
import type { EndingProps } from '../../table/options';
import { useStored } from '../common/useStored';

export default function NightEnding(page: EndingProps) {
  const { ending, view, session } = page;
  const { week: id, day } = must(originIn(weekMode, session.origin), 'a Night of a Week');
  // Only its write shows whether another tab has made this game a copy.
  const key = useStored(useCallback(() => written().then(() => keyOf(session)), [session])) ?? keyOf(session);
  const weeks = useWeeks((all) => all.weeks);
  const own = weeks.find(({ games, givenUp }) => games[day] === key && !givenUp);
  const stored = own ?? weeks.find((other) => other.id === id && !other.givenUp);
  const held = ending.outcome === 'won';
  const isLatest = own?.week.day === day;
  const onward = !isLatest ? 'To the Week' : held && day < SUNDAY ? 'Dawn report' : 'The Week’s story';
  return (
    <EndingPage
      {...page}
      unscored
      title={held ? `${DAYS[day]} is held` : 'The town has fallen'}
      verdict={
        <>
          <TappableGoals view={view} />
          {!own && (
            <p>
              <b>This game counts for no Week:</b>{' '}
              {stored
                ? 'its Week goes by another game of this Night.'
                : 'its Week was given up, or is not stored here.'}
            </p>
          )}
          {own && !isLatest && <p>The Week has gone on since, and nothing done here changes it.</p>}
        </>
      }
      wayOn={
        <a className="button big primary" href={href(stored ? `week/${stored.id}` : 'week')}>
          <span className="big-label">{onward}</span>
        </a>
      }
    />
  );
}
