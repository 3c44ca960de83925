import { useMemo, useState } from 'react';
import { tryBehind } from '../../../campaign/nights/campaign';
import { useGame } from '../../../store/game';
import { sessionAt } from '../../../store/history';
import { nightLink, nightOf } from '../../../store/nights';
import { keyOf, saveOf } from '../../../store/saves';
import { gameAt } from '../../../store/saves/library';
import type { Session } from '../../../store/session';
import { Dialog } from '../../kit/controls/Dialog';
import { href } from '../../kit/navigation';
import { exportGame } from '../../modes/common/download';
import { LinkField, sharedAddress } from '../../modes/common/ShareLink';
import { nightAddress } from '../../modes/nights/address';
import { RewindDialog } from './RewindDialog';
import '../../modes/common/saves.css';

/** The game as the table shows it, under the name that it has now. */
async function exportTable(session: Session) {
  const stored = await gameAt(keyOf(session));
  exportGame({ ...saveOf(session), ...(stored?.ok && { name: stored.summary.name, named: stored.summary.named }) });
}

/** Where the same game is dealt again, if anywhere. */
function addressOf(session: Session): string | undefined {
  if (!session.fromPosition) return sharedAddress(session.state.world.setup);
  const night = nightOf(session.state);
  const start = night && sessionAt(session, 0);
  const dealt = start && tryBehind(night, start.state);
  return dealt ? nightAddress(nightLink(night, dealt)) : undefined;
}

/** What the menu and the ending offer for a saved game. */
export default function GameButtons() {
  const session = useGame((game) => game.session);
  const [asking, setAsking] = useState<'rewind' | 'share' | null>(null);
  const close = () => setAsking(null);
  const address = useMemo(() => session && addressOf(session), [session]);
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
      <button type="button" className="button" onClick={() => exportTable(session)}>
        Export
      </button>
      {address && (
        <button type="button" className="button" onClick={() => setAsking('share')}>
          Share
        </button>
      )}
      {asking === 'rewind' && <RewindDialog session={session} onClose={close} />}
      {asking === 'share' && address && (
        <Dialog title="Share this setup" onClose={close}>
          <p>
            Whoever opens this link starts with the same Heroes, the same cards and the same dice. It holds none of your
            moves.
          </p>
          <LinkField path={address} label="Link to this setup" />
        </Dialog>
      )}
    </>
  );
}
