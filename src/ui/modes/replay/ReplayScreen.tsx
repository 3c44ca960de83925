import { useEffect, useState } from 'react';
import { type Gate, useGame } from '../../../store/game';
import { playOnFrom } from '../../../store/play-on';
import { showMoment } from '../../../store/replay';
import { loadSession } from '../../../store/saves/load';
import type { Session } from '../../../store/session';
import { BigButton } from '../../kit/controls/BigButton';
import { Page } from '../../kit/controls/Page';
import { go, href, type ScreenProps } from '../../kit/navigation';
import { Table } from '../../table/Table';
import { Commentary } from './Commentary';
import { Scrubber } from './Scrubber';
import '../common/saves.css';

const onlyWatching: Gate = () => ({ message: 'This is a replay. “Play on” starts a new game from here.' });

function PlayOn({ game }: { game: Session }) {
  const moment = useGame(({ session }) => session);
  function playOn() {
    if (moment) playOnFrom(moment, game);
    go('game');
  }
  return (
    <>
      <a className="button" href={href('saves')}>
        Leave
      </a>
      <BigButton
        label="Play on"
        note={game.state.world.ending ? 'As a new game' : 'With new cards and dice'}
        disabled={!!moment?.state.world.ending}
        onClick={playOn}
      />
    </>
  );
}

/** `rest` is the key of a saved game, and may go on with the number of actions to start at. */
export default function ReplayScreen({ rest }: ScreenProps) {
  const [game, setGame] = useState<Session | null>();
  useEffect(() => {
    const [key = '', actions] = rest.split('/');
    let wanted = true;
    const show = (loaded?: Session) => {
      if (!wanted) return;
      if (loaded) showMoment(loaded, Number(actions) || 0);
      setGame(loaded ?? null);
    };
    loadSession(key).then(show, () => show());
    return () => {
      wanted = false;
    };
  }, [rest]);
  if (game === undefined) return null;
  if (game)
    return (
      <Table
        gate={onlyWatching}
        commentary={<Commentary game={game} />}
        panel={<Scrubber game={game} />}
        turnButtons={<PlayOn game={game} />}
        ending={false}
      />
    );
  return (
    <Page title="Replay">
      <div className="sheet empty">
        <p>This browser has no such game to replay.</p>
        <a className="button primary" href={href('saves')}>
          Saved games
        </a>
      </div>
    </Page>
  );
}
