import type { ReactNode } from 'react';
import { starsOf } from '../../../campaign/nights/campaign';
import { count } from '../../../engine/app';
import { canRetry } from '../../../store/modes/start';
import { scenePicture } from '../../kit/art/pictures';
import { BigButton } from '../../kit/controls/BigButton';
import { Dialog } from '../../kit/controls/Dialog';
import { RuleLink } from '../../kit/controls/RuleLink';
import { go, href } from '../../kit/navigation';
import { TappableGoals } from '../../table/goals/GoalSheet';
import { Stars } from '../../table/goals/Stars';
import type { EndingProps } from '../../table/options';
import { retry } from './retry';
import '../../table/panels/sheets.css';

interface MissionEndingProps extends EndingProps {
  title?: string | undefined;
  picture?: string;
  words?: string | undefined;
  /** Shown below the goals. */
  children?: ReactNode;
  /** A big button beside Try again. */
  onward?: ReactNode;
  home?: { to: string; label: string };
  /** Stands between each way out and its going. */
  leave?(going: () => void): void;
}

/** The ending of any game that has goals of its own. */
export default function MissionEnding({ ending, view, session, extra, onClose, ...own }: MissionEndingProps) {
  const {
    title,
    words,
    picture = scenePicture('night-road'),
    home = { to: '', label: 'Title screen' },
    leave = (going) => going(),
  } = own;
  const won = ending.outcome === 'won';
  return (
    <Dialog
      title={`${won ? 'Victory' : 'Defeat'}${title ? `: ${title}` : ''}`}
      className={`ending night-ending ${ending.outcome}`}
      onClose={onClose}
    >
      <div className="night-verdict">
        <img src={picture} alt="" />
        <Stars won={starsOf(view)} of={1 + view.goals.filter(({ stake }) => stake === 'side').length} />
      </div>
      <div className="night-words">
        {words && (
          <p className="wraps" dir="auto">
            {words}
          </p>
        )}
        {!won && (
          <p className="night-cause">
            <b>{ending.cause}</b> <RuleLink rule={ending.rule} />
          </p>
        )}
        <p className="caption">
          {count(view.round, 'round')} · Score <span data-score>{ending.score}</span>
        </p>
      </div>
      <TappableGoals view={view} />
      {own.children}
      <div className="sheet-buttons">
        {canRetry(session) && (
          <BigButton
            label="Try again"
            note="New cards and dice"
            tone={won ? 'plain' : 'primary'}
            onClick={() => leave(() => retry(session))}
          />
        )}
        {own.onward}
      </div>
      <div className="sheet-buttons">
        {extra}
        <a
          className="button"
          href={href(home.to)}
          onClick={(event) => {
            event.preventDefault();
            leave(() => go(home.to));
          }}
        >
          {home.label}
        </a>
      </div>
    </Dialog>
  );
}
