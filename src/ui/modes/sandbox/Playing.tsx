import { useLayoutEffect, useMemo, useState } from 'react';
import { scenarioGame } from '../../../engine/app';
import { openSession, useGame } from '../../../store/game';
import { clearOrders } from '../../../store/orders';
import { chosenDice } from '../../../store/sandbox/draft';
import { startPlaying } from '../../../store/sandbox/play';
import { clearPlay, useSandbox } from '../../../store/sandbox/sandbox';
import { writePlay } from '../../../store/sandbox/scenario-file';
import { go, href } from '../../kit/navigation';
import { Table } from '../../table/Table';
import { download } from '../common/download';
import ModeEnding from '../ModeEnding';
import { TableNote } from '../rulebook/TableNote';
import { AT_RISK } from './Verdict';

/** The sandbox's position on the real table, with every rule enforced. */
export function Playing() {
  const { draft, edition, notice, atRisk } = useSandbox();
  const [attempt, setAttempt] = useState(draft);
  // Reset and other tabs change the edition.
  useLayoutEffect(() => {
    clearOrders();
    const playing = startPlaying();
    setAttempt(playing.attempt);
    return playing.stop;
  }, [edition]);
  const dice = useGame(({ session }) => session?.state.world.dice);
  // Blank cards would end in a Victory with no Zed ever moving.
  const endsBlank = useMemo(() => typeof scenarioGame(draft).world.events.at(-1) === 'object', [draft]);
  const fixed = chosenDice(dice ?? []);
  const trouble = notice?.refused ? `${notice.title}. ${notice.lines.join(' ')}` : atRisk && AT_RISK;
  function exportPlay() {
    const { session } = useGame.getState();
    if (session) download(`${draft.title} played`, writePlay({ ...attempt, title: draft.title }, session));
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
      text={trouble || (fixed.length > 0 ? `Next dice: ${fixed.slice(0, 12).join(', ')}` : 'The dice are random.')}
    >
      <button type="button" className="button" onClick={clearPlay}>
        Reset
      </button>
      <button type="button" className="button" onClick={exportPlay}>
        Export these moves
      </button>
      {endsBlank ? (
        <a className="button" href={href('sandbox/night')}>
          Make it a Night
        </a>
      ) : (
        <button type="button" className="button" onClick={keep}>
          Save as a game
        </button>
      )}
    </TableNote>
  );
  return <Table panel={panel} ending={back} Ending={ModeEnding} />;
}
