import type { ReactNode } from 'react';
import { count, dealtAfresh, type EndingView, entryOf, type View } from '../../engine/app';
import { NIGHTS } from '../../learn/nights/all-nights';
import { prizesOf, starsOf } from '../../learn/nights/campaign';
import { canBring, type Night } from '../../learn/nights/night';
import { keepRumor, useCampaign } from '../../store/campaign';
import { useGame } from '../../store/game';
import { sessionAt } from '../../store/history';
import { nightOf, startNight, startSaved } from '../../store/nights';
import { saveOf } from '../../store/saves';
import type { Session } from '../../store/session';
import { BigButton } from '../controls/BigButton';
import { Dialog } from '../controls/Dialog';
import { RuleLink } from '../controls/RuleLink';
import { href } from '../navigation';
import { randomSeed } from '../screens/setup-form';
import { openCampaign } from './address';
import { GoalList } from './GoalList';
import { nightPicture } from './pictures';
import { RumorFace } from './RumorFace';
import { Stars } from './Stars';
import '../panels/sheets.css';

function Prizes({ rumors }: { rumors: string[] }) {
  const kept = useCampaign((campaign) => campaign.kept);
  if (rumors.length === 0) return null;
  const before = kept && !rumors.includes(kept) && entryOf('rumor', kept)?.title;
  return (
    <fieldset className="choice prizes">
      <legend className="caption">Keep one rumor for another Night{before && `, in place of ${before}`}</legend>
      <div>
        {rumors.map((rumor) => (
          <label key={rumor} className="plate">
            <input type="radio" name="prize" checked={rumor === kept} onChange={() => keepRumor(rumor)} />
            <RumorFace rumor={rumor} />
          </label>
        ))}
      </div>
    </fieldset>
  );
}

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
  const words = (night ?? session.endings)?.[ending.outcome];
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
      <GoalList view={view} />
      {night && <Prizes rumors={prizesOf(session.state)} />}
      <div className="sheet-buttons">
        {again && (
          <BigButton
            label="Try again"
            note="New cards and dice"
            tone={won ? 'plain' : 'primary'}
            onClick={() => tryAgain(session, night)}
          />
        )}
        {next && (
          <BigButton
            label="Next Night"
            note={next.title}
            tone={won ? 'primary' : 'plain'}
            onClick={() => openCampaign(next.id)}
          />
        )}
      </div>
      <div className="sheet-buttons">
        {extra}
        <a className="button" href={href(night ? 'nights' : '')}>
          {night ? 'All Nights' : 'Title screen'}
        </a>
      </div>
    </Dialog>
  );
}
