import { useEffect, useState } from 'react';
import type { Mistake } from '../../advisor';
import { setHinting } from '../../store/advisor';
import { askReview } from '../../store/advisor-worker';
import { useGame } from '../../store/game';
import { sessionAt } from '../../store/history';
import { playOnFrom } from '../../store/play-on';
import type { Session } from '../../store/session';
import { Dialog } from '../controls/Dialog';
import './review.css';

const percent = (chance: number) => `${(chance * 100).toFixed(chance < 0.1 ? 1 : 0)}%`;

function Moment({ mistake, session }: { mistake: Mistake; session: Session }) {
  const { index, round, played, better, chances } = mistake;
  const [lost, setLost] = useState(false);
  function replay() {
    const moment = sessionAt(session, index);
    if (!moment) return setLost(true);
    playOnFrom(moment, session);
    setHinting(true);
  }
  return (
    <li className="mistake">
      <h3>
        Round {round}{' '}
        <small>
          Chance to win: {percent(chances[1])}, where {percent(chances[0])} was there to be had
        </small>
      </h3>
      <dl>
        <dt className="caption">Played</dt>
        <dd>{played}.</dd>
        <dt className="caption">Better</dt>
        <dd>
          {better.sentence}
          {better.steps.length > 2 && (
            <ol start={2}>
              {better.steps.slice(1).map(({ text }, step) => (
                <li key={step}>{text}</li>
              ))}
            </ol>
          )}
        </dd>
      </dl>
      <button type="button" className="button" disabled={lost} onClick={replay}>
        {lost ? 'The rules have changed since' : 'Replay from here'}
      </button>
    </li>
  );
}

function Review({ session, onClose }: { session: Session; onClose(): void }) {
  const [mistakes, setMistakes] = useState<Mistake[] | 'failed'>();
  useEffect(() => {
    askReview(session).then(setMistakes, () => setMistakes('failed'));
  }, [session]);

  let status = 'The moments that cost most, judged by what you knew then and not by how the dice fell.';
  if (!mistakes) status = 'Going through the night…';
  else if (mistakes === 'failed') status = 'The advisor is out of reach. Close the Review and open it to try again.';
  else if (mistakes.length === 0) status = 'The advisor finds no move that it could have bettered.';
  return (
    <Dialog title="Review" className="paper review" onClose={onClose}>
      <p role="status">{status}</p>
      {Array.isArray(mistakes) && (
        <ol className="bare">
          {mistakes.map((mistake) => (
            <Moment key={mistake.index} mistake={mistake} session={session} />
          ))}
        </ol>
      )}
    </Dialog>
  );
}

/** Opens the Review of the finished game on the table. */
export default function ReviewButton() {
  const session = useGame((game) => game.session);
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        Review
      </button>
      {open && session && <Review session={session} onClose={() => setOpen(false)} />}
    </>
  );
}
