import { useGame } from '../../../store/game';
import { canRetry } from '../../../store/modes/start';
import { additionsOf } from '../../modes/all-additions';
import { BriefingButton } from '../../modes/common/BriefingButton';
import { retry } from '../../modes/common/retry';
import GameButtons from './GameButtons';

/** What the menu offers for a saved game: its mode's buttons first. */
export default function MenuButtons() {
  const session = useGame((game) => game.session);
  if (!session) return null;
  const { Menu } = additionsOf(session.origin);
  return (
    <>
      {Menu ? <Menu session={session} /> : session.state.world.mission && <BriefingButton />}
      {canRetry(session) && (
        <button type="button" className="button" onClick={() => retry(session)}>
          Try again
        </button>
      )}
      <GameButtons />
    </>
  );
}
