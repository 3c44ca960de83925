import { useCallback, useState } from 'react';
import { PUZZLES } from '../../../learn/puzzles/all-puzzles';
import { GRADES, type Puzzle } from '../../../learn/puzzles/puzzle';
import { showHints, solvePuzzle, useProgress } from '../../../store/progress';
import { Dialog } from '../../kit/controls/Dialog';
import { capital } from '../../kit/controls/words';
import { href } from '../../kit/navigation';
import { Table } from '../../table/Table';
import { Foresight, Needs, useChallenge } from './Challenge';
import { Band, type CardHead, CoachCard, Prose, Why } from './CoachCard';

function Hints({ puzzle: { id, hints } }: { puzzle: Puzzle }) {
  const shown = useProgress((progress) => progress.hintsShown[id] ?? 0);
  const [open, setOpen] = useState(false);
  const ask = () => {
    if (shown === 0) showHints(id, 1);
    setOpen(true);
  };
  return (
    <>
      <button type="button" className="button lead" onClick={ask}>
        Hint
      </button>
      {open && (
        <Dialog title="Hints" className="paper hints" onClose={() => setOpen(false)}>
          <ol aria-live="polite">
            {hints.slice(0, shown).map((hint) => (
              <li key={hint}>{hint}</li>
            ))}
          </ol>
          {shown < hints.length && (
            <button type="button" className="button" onClick={() => showHints(id, shown + 1)}>
              {shown + 1 < hints.length ? 'Another hint' : 'Tell me the answer'}
            </button>
          )}
        </Dialog>
      )}
    </>
  );
}

function Solved({ puzzle, head }: { puzzle: Puzzle; head: CardHead }) {
  const next = PUZZLES[PUZZLES.indexOf(puzzle) + 1];
  const buttons = (
    <>
      <Why rule={puzzle.rule} />
      <a className="button primary" data-coach="onward" href={href(next ? `puzzles/${next.id}` : 'puzzles')}>
        {next ? 'Next puzzle' : 'All puzzles'}
      </a>
    </>
  );
  return (
    <CoachCard head={head} title="Solved" buttons={buttons}>
      <Band icon="check-mark" tone="met">
        {puzzle.insight}
      </Band>
    </CoachCard>
  );
}

export function PuzzleTable({ puzzle }: { puzzle: Puzzle }) {
  const { id, title, say, grade, scene, goal } = puzzle;
  const solve = useCallback(() => solvePuzzle(id), [id]);
  const { state, verdict, needs, table, restart } = useChallenge(scene, goal, 'The puzzle is solved.', solve);
  if (!state) return null;
  const head: CardHead = {
    caption: `Puzzle ${PUZZLES.indexOf(puzzle) + 1} of ${PUZZLES.length}`,
    meter: { filled: GRADES.indexOf(grade) + 1, of: GRADES.length, label: capital(grade) },
    leave: 'puzzles',
  };
  const buttons = (
    <>
      <button type="button" className={verdict === 'missed' ? 'button primary' : 'button'} onClick={restart}>
        Try again
      </button>
      <Hints puzzle={puzzle} />
    </>
  );
  const panel =
    verdict === 'met' ? (
      <Solved puzzle={puzzle} head={head} />
    ) : (
      <CoachCard head={head} title={verdict === 'missed' ? 'Not this time' : title} buttons={buttons}>
        <Prose text={say} />
        {verdict === 'open' && <Foresight scene={scene} state={state} />}
        <Needs goal={goal} needs={needs} />
      </CoachCard>
    );
  return <Table {...table} panel={panel} />;
}
