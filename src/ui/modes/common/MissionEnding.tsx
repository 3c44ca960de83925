import type { ReactNode } from 'react';
import { starsOf } from '../../../campaign/nights/campaign';
import { canRetry } from '../../../store/modes/start';
import { BigButton } from '../../kit/controls/BigButton';
import { go } from '../../kit/navigation';
import { EndingPage } from '../../table/ending/EndingPage';
import { TappableGoals } from '../../table/goals/GoalSheet';
import { Stars } from '../../table/goals/Stars';
import type { EndingProps } from '../../table/options';
import { retry } from './retry';

interface Way {
  label: string;
  note?: string;
  take(): void;
}

interface MissionEndingProps extends EndingProps {
  title?: string | undefined;
  /** The id of a Night that has pictures of its own. */
  night?: string;
  words?: string | undefined;
  /** Shown below the goals. */
  children?: ReactNode;
  /** Where a win leads, if not home. */
  onward?: Way | undefined;
  home?: { to: string; label: string };
  /** Stands between each way out and its going. */
  leave?(going: () => void): void;
}

/** The ending of any game that has goals of its own. A win leads on, and a loss to another try. */
export default function MissionEnding({
  title,
  words,
  onward,
  home,
  leave = (going) => going(),
  ...page
}: MissionEndingProps) {
  const { ending, view, session, extra } = page;
  const again = canRetry(session) && { label: 'Try again', note: 'New cards and dice', take: () => retry(session) };
  const back: Way = { label: home?.label ?? 'Title screen', take: () => go(home?.to ?? '') };
  const first: Way = (ending.outcome === 'won' ? onward : again) || back;
  const others = [again, onward, back].flatMap((way) => (way && way !== first ? [way] : []));
  return (
    <EndingPage
      {...page}
      title={title}
      stars={<Stars won={starsOf(view)} of={1 + view.goals.filter(({ stake }) => stake === 'side').length} />}
      verdict={
        <>
          {words && <p dir="auto">{words}</p>}
          <TappableGoals view={view} />
        </>
      }
      wayOn={<BigButton label={first.label} note={first.note} onClick={() => leave(first.take)} />}
      extra={
        <>
          {extra}
          {others.map(({ label, take }) => (
            <button key={label} type="button" className="button" onClick={() => leave(take)}>
              {label}
            </button>
          ))}
        </>
      }
    />
  );
}
