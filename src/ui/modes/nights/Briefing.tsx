import { type FormEvent, useMemo, useState } from 'react';
import { NIGHTS } from '../../../campaign/nights/all-nights';
import { canBring, type Night, nightGame, type Try } from '../../../campaign/nights/night';
import { entryOf, levelTitle, sayRounds, viewOf } from '../../../engine/app';
import { useCampaign } from '../../../store/campaign';
import { nightOrigin } from '../../../store/modes/night';
import { startFrom } from '../../../store/modes/start';
import { loadSession } from '../../../store/saves/load';
import { BigButton } from '../../kit/controls/BigButton';
import { go } from '../../kit/navigation';
import { TappableGoals } from '../../table/goals/GoalSheet';
import { type Party, Players } from '../common/Players';
import { resume } from '../common/resume';
import { Heroes } from './Heroes';
import { nightPicture } from './pictures';
import { RumorFace } from './RumorFace';

interface BriefingProps {
  night: Night;
  /** The try that a link deals. */
  linked?: Try | undefined;
  unfinished?: { key: string; round: number } | undefined;
  party: Party;
  onParty(change: Partial<Party>): void;
}

export function Briefing({ night, linked, unfinished, party, onParty }: BriefingProps) {
  const view = useMemo(() => viewOf(nightGame(night, { seed: 0 })), [night]);
  const kept = useCampaign((campaign) => campaign.kept);
  const [bring, setBring] = useState(true);
  const offered = useMemo(() => (kept && canBring(night, kept) ? kept : undefined), [night, kept]);
  const keptTitle = kept && entryOf('rumor', kept)?.title;
  const players = linked?.players ?? party.players;

  function play(event: FormEvent) {
    event.preventDefault();
    const origin = nightOrigin(night, linked ?? { players, ...(bring && offered && { brought: offered }) });
    startFrom(origin, { names: party.names, ...(linked && { seed: linked.seed }) });
    go('game');
  }

  return (
    <form className="briefing" onSubmit={play}>
      <div className="briefing-story">
        <header>
          <img src={nightPicture(night.id)} alt="" />
          <p className="caption">
            Night {NIGHTS.indexOf(night) + 1} · {levelTitle(view.level)} · {sayRounds(view)}
          </p>
          <h2 className="stencil">{night.title}</h2>
        </header>
        <p>{night.briefing}</p>
        {night.idea && <p className="briefing-idea">{night.idea}</p>}
        <Heroes view={view} />
      </div>
      <div className="briefing-orders">
        <h3 className="caption">A star for the goal, and one for each side goal</h3>
        <TappableGoals view={view} briefing />
        {linked && <p className="briefing-idea">A shared try, with the cards and dice of seed {linked.seed}.</p>}
        {linked?.brought && <RumorFace rumor={linked.brought} />}
        {!linked && offered && (
          <label className="switch">
            <input type="checkbox" checked={bring} onChange={({ target }) => setBring(target.checked)} />
            <b>Bring</b> <RumorFace rumor={offered} />
          </label>
        )}
        {!linked && !offered && keptTitle && (
          <p className="briefing-idea">{keptTitle} cannot come along tonight, and stays kept.</p>
        )}
        <Players players={players} names={party.names} fixed={!!linked} onChange={onParty} />
        <div className="briefing-go">
          {unfinished && (
            <BigButton
              label="Continue"
              note={`Round ${unfinished.round}`}
              onClick={() => resume(loadSession(unfinished.key))}
            />
          )}
          <BigButton
            type="submit"
            label="Play"
            note={unfinished && 'A new try'}
            tone={unfinished ? 'plain' : 'primary'}
          />
        </div>
      </div>
    </form>
  );
}
