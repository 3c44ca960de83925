import { useMemo, useState } from 'react';
import { count } from '../../../engine/app';
import { openSession } from '../../../store/game';
import { rewound, roundStart } from '../../../store/history';
import { clearOrders } from '../../../store/orders';
import type { Session } from '../../../store/session';
import { Choice } from '../../kit/controls/Choice';
import { closeDialogs, Dialog } from '../../kit/controls/Dialog';

export function RewindDialog({ session, onClose }: { session: Session; onClose(): void }) {
  const rounds = [...new Set([...session.log.map(({ round }) => round), session.state.world.round])].filter(
    (round) => round >= Math.max(1, session.checkpoints[0]?.round ?? 1),
  );
  const [round, setRound] = useState(session.state.world.round);
  const earlier = useMemo(() => roundStart(session, round), [session, round]);
  const result = earlier && earlier !== session ? rewound(session, earlier) : null;

  function rewind(to: Session) {
    clearOrders();
    openSession(to, { saved: true });
    // The menu or the ending that this was opened from has no more to say.
    closeDialogs();
  }

  return (
    <Dialog title="Rewind" className="rewind" onClose={onClose}>
      <Choice legend="Back to the start of round" options={rounds} value={round} label={String} onChange={setRound} />
      <p role="status">
        {result
          ? `This takes back ${count(session.actions.length - result.actions.length, 'action')}, to your first say in round ${result.state.world.round}. The dice and the cards stay the same.`
          : 'There is nothing to take back there. Pick an earlier round.'}{' '}
        {result?.rewound && <b>The game is marked as rewound, and stands apart in the record.</b>}
      </p>
      <div className="answers">
        <button type="button" className="button" onClick={onClose}>
          Stay here
        </button>
        <button type="button" className="button danger" disabled={!result} onClick={() => result && rewind(result)}>
          Rewind to round {result?.state.world.round ?? round}
        </button>
      </div>
    </Dialog>
  );
}
