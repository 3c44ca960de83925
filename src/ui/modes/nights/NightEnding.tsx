import type { ReactNode } from 'react';
import { NIGHTS } from '../../../campaign/nights/all-nights';
import { prizesOf, starsOf } from '../../../campaign/nights/campaign';
import { canBring, type Night } from '../../../campaign/nights/night';
import { lastWords } from '../../../campaign/nights/passages';
import { count, dealtAfresh, type EndingView, type View } from '../../../engine/app';
import { useGame } from '../../../store/game';
import { sessionAt } from '../../../store/history';
import { nightOf, startNight, startSaved } from '../../../store/nights';
import { saveOf } from '../../../store/saves';
import type { Session } from '../../../store/session';
import { BigButton } from '../../kit/controls/BigButton';
import { Dialog } from '../../kit/controls/Dialog';
import { RuleLink } from '../../kit/controls/RuleLink';
import { go, href } from '../../kit/navigation';
import { TappableGoals } from '../../table/goals/GoalSheet';
import { Stars } from '../../table/goals/Stars';
import { randomSeed } from '../full/setup-form';
import { openCampaign } from './address';
import { usePrizes } from './Prizes';
import { nightPicture } from './pictures';
import '../../table/panels/sheets.css';

/** The same players, with the rumor that they brought, and new cards and dice. */
function tryAgain(session: Session, night?: Night) {
  const { state, names } = session;
  const seed = randomSeed();
  if (night) {
    const brought = state.world.rumors?.given?.find((rumor) => canBring(night, rumor));
    return startNight(night, { seed, players: names.length, ...(brought && { brought }) }, names);
  }
  const start = sessionAt(session, 0);
  if (start) startSaved(dealtAfresh(start.state, seed), saveOf(session).name, names, session.endings);
}

interface NightEndingProps {
  ending: EndingView;
  view: View;
  session: Session;
  extra: ReactNode;
  onClose(): void;
}

/** The ending of any game that has goals of its own. */
export default function NightEnding({ ending, view, session, extra, onClose }: NightEndingProps) {
  const saved = useGame((game) => game.saved);
  const night = saved ? nightOf(session.state) : undefined;
  const next = night && NIGHTS[NIGHTS.indexOf(night) + 1];
  const won = ending.outcome === 'won';
  const words = night ? lastWords(night, view, ending) : session.endings?.[ending.outcome];
  const { prizes, leave } = usePrizes(night ? prizesOf(session.state) : []);
  const home = night ? 'nights' : '';
  const again = saved && (night || sessionAt(session, 0));
  return (
    <Dialog
      title={`${won ? 'Victory' : 'Defeat'}${night ? `: ${night.title}` : ''}`}
      className={`ending night-ending ${ending.outcome}`}
      onClose={onClose}
    >
      <div className="night-verdict">
        <img src={nightPicture(night?.id)} alt="" />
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
      {prizes}
      <div className="sheet-buttons">
        {again && (
          <BigButton
            label="Try again"
            note="New cards and dice"
            tone={won ? 'plain' : 'primary'}
            onClick={() => leave(() => tryAgain(session, night))}
          />
        )}
        {next && (
          <BigButton
            label="Next Night"
            note={next.title}
            tone={won ? 'primary' : 'plain'}
            onClick={() => leave(() => openCampaign(next.id))}
          />
        )}
      </div>
      <div className="sheet-buttons">
        {extra}
        <a
          className="button"
          href={href(home)}
          onClick={(event) => {
            event.preventDefault();
            leave(() => go(home));
          }}
        >
          {night ? 'All Nights' : 'Title screen'}
        </a>
      </div>
    </Dialog>
  );
}
