import { useLayoutEffect, useState } from 'react';
import { scenarioGame } from '../../engine';
import { openSession, startUnsaved, useGame } from '../../store/game';
import { clearOrders } from '../../store/orders';
import { chosenDice, withRandomDice } from '../../store/sandbox/draft';
import { useSandbox } from '../../store/sandbox/sandbox';
import { writePlay } from '../../store/sandbox/scenario-file';
import { go, href } from '../navigation';
import { TableNote } from '../rulebook/TableNote';
import { download } from '../saves/download';
import { Table } from '../table/Table';

/** The sandbox's position on the real table, with every rule enforced. */
export function Playing() {
  const draft = useSandbox((sandbox) => sandbox.draft);
  const [attempt, setAttempt] = useState(() => withRandomDice(draft));
  useLayoutEffect(() => {
    clearOrders();
    startUnsaved(scenarioGame(attempt));
  }, [attempt]);
  const dice = useGame(({ session }) => session?.state.world.dice);
  const fixed = chosenDice(dice ?? []);
  function exportPlay() {
    const { session } = useGame.getState();
    if (session) download(`${draft.title} played`, writePlay(attempt, session));
  }
  function keep() {
    const { session } = useGame.getState();
    if (session) openSession(session, { saved: true });
    go('game');
  }
  const back = (
    <a className="button" href={href('sandbox')}>
      Back to the sandbox
    </a>
  );
  const panel = (
    <TableNote
      kind="Sandbox"
      title={draft.title || 'Untitled'}
      leave={<a href={href('sandbox')}>Edit</a>}
      text={fixed.length > 0 ? `Next dice: ${fixed.slice(0, 12).join(', ')}` : 'The dice are random.'}
    >
      <button type="button" className="button" onClick={() => setAttempt(withRandomDice(draft))}>
        Reset
      </button>
      <button type="button" className="button" onClick={exportPlay}>
        Export these moves
      </button>
      <button type="button" className="button" onClick={keep}>
        Save as a game
      </button>
    </TableNote>
  );
  return <Table panel={panel} ending={back} />;
}
