import { useEffect, useMemo, useState } from 'react';
import { goalFlaws, levelTitle, sayRounds, scenarioGame, viewOf } from '../../../../engine/app';
import type { Draft } from '../../../../store/sandbox/draft';
import { readNightLink } from '../../../../store/sandbox/night-link';
import { add } from '../../../../store/sandbox/sandbox';
import type { Reading } from '../../../../store/sandbox/scenario-file';
import { BigButton } from '../../../kit/controls/BigButton';
import { Page } from '../../../kit/controls/Page';
import { go, href, type ScreenProps } from '../../../kit/navigation';
import { TappableGoals } from '../../../table/goals/GoalSheet';
import '../../common/saves.css';
import { playNight } from './play';
import './night.css';

function Briefing({ draft }: { draft: Draft }) {
  const [view, [flaw]] = useMemo(() => {
    const state = scenarioGame(draft);
    return [viewOf(state), goalFlaws(state)] as const;
  }, [draft]);
  function edit() {
    add({ draft, notes: [] }, 'A copy of the Night');
    go('sandbox/night');
  }
  return (
    <div className="sheet invitation own-night">
      <header>
        <h2 dir="auto">{draft.title || 'Untitled'}</h2>
        <p dir="auto">{draft.night?.briefing}</p>
      </header>
      <TappableGoals view={view} briefing />
      {flaw ? (
        <p role="alert">This Night cannot be played as it is. {flaw}</p>
      ) : (
        <BigButton
          label="Play it"
          tone="primary"
          note={`${levelTitle(view.level)}, ${sayRounds(view)}`}
          onClick={() => playNight(draft)}
        />
      )}
      <button type="button" className="button" onClick={edit}>
        Edit a copy in the sandbox
      </button>
    </div>
  );
}

/** A Night that a player has made and sent. Nothing is stored until it is played or edited. */
export default function LinkScreen({ rest }: ScreenProps) {
  const [read, setRead] = useState<{ link: string; reading: Reading }>();
  useEffect(() => void readNightLink(rest).then((reading) => setRead({ link: rest, reading })), [rest]);
  const reading = read?.link === rest && read.reading;
  return (
    <Page title="A player’s Night">
      {reading &&
        ('draft' in reading ? (
          <Briefing draft={reading.draft} />
        ) : (
          <div className="sheet empty">
            <p role="alert" className="wraps">
              This link leads to no Night. {reading.problem}
            </p>
            <a className="button primary" href={href('sandbox/night')}>
              Make your own
            </a>
          </div>
        ))}
    </Page>
  );
}
