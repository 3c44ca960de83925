import { useState } from 'react';
import { useGame } from '../../../store/game';
import { keyOf } from '../../../store/saves';
import { titleOf } from '../../../store/saves/title';
import { href } from '../../kit/navigation';
import { exportGame } from '../../modes/common/download';
import { namedSave } from './named-save';
import { RewindDialog } from './RewindDialog';
import { ShareDialog } from './ShareDialog';
import '../../modes/common/saves.css';

/** What the menu and the ending offer for a saved game. */
export default function GameButtons() {
  const session = useGame((game) => game.session);
  const [asking, setAsking] = useState<'rewind' | 'share' | null>(null);
  const close = () => setAsking(null);
  if (!session) return null;
  return (
    <>
      <button
        type="button"
        className="button"
        disabled={session.actions.length === 0}
        onClick={() => setAsking('rewind')}
      >
        Rewind
      </button>
      <a className="button" href={href(`replay/${keyOf(session)}`)}>
        Replay
      </a>
      <button
        type="button"
        className="button"
        onClick={() => namedSave(session).then((save) => exportGame(save, titleOf(save)))}
      >
        Export
      </button>
      <button type="button" className="button" onClick={() => setAsking('share')}>
        Share
      </button>
      {asking === 'rewind' && <RewindDialog session={session} onClose={close} />}
      {asking === 'share' && <ShareDialog session={session} onClose={close} />}
    </>
  );
}
