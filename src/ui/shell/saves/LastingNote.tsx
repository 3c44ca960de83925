import { isLasting, useLastingNote } from '../../../store/saves/lasting';
import { useStored } from '../../modes/common/useStored';
import { BackUp } from './BackUp';
import '../../modes/common/saves.css';

/** Shown where there is something to lose, until the players have read it. */
export default function LastingNote({ withBackUp = false }: { withBackUp?: boolean }) {
  const lasting = useStored(isLasting);
  const { read } = useLastingNote();
  if (read || lasting !== false) return null;
  return (
    <aside className="sheet lasting" aria-label="Keeping your games">
      <p>
        <b>This browser may delete your games.</b> Safari does after seven days without a visit. Back up now and then,
        or install the game (Share, Add to Home Screen) and import a backup there.
      </p>
      <div className="answers">
        {withBackUp && <BackUp />}
        <button type="button" className="button" onClick={() => useLastingNote.setState({ read: true })}>
          Got it
        </button>
      </div>
    </aside>
  );
}
