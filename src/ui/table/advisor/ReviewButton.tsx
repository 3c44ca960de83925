import { useEffect, useState } from 'react';
import type { Mistake } from '../../../advisor';
import { setHinting } from '../../../store/advisor';
import { hireReviewer } from '../../../store/advisor-worker';
import { useGame } from '../../../store/game';
import { sessionAt } from '../../../store/history';
import { playOnFrom } from '../../../store/play-on';
import type { Session } from '../../../store/session';
import { Dialog } from '../../kit/controls/Dialog';
import './review.css';

const percent = (share: number) => `${Math.round(100 * share)}%`;

function sayCost({ figure }: Mistake): string {
  if (!figure) return 'It left the town worse off, as the advisor judges it';
  const what = figure.lostBy === undefined ? 'Won' : `Lost by round ${figure.lostBy}`;
  return `${what}: ${percent(figure.played)} after your move, ${percent(figure.better)} after the better one`;
}

function Moment({ mistake, session }: { mistake: Mistake; session: Session }) {
  const { index, round, played, better } = mistake;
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
        Round {round} <small>{sayCost(mistake)}</small>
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

/** The share of the work that is done, until there is a result. */
type Findings = number | Mistake[] | 'failed';

function sayStatus(findings: Findings): string {
  if (typeof findings === 'number') return 'Playing your night over, with other moves…';
  if (findings === 'failed') return 'The advisor is out of reach. Close the Review and open it to try again.';
  const [first] = findings;
  if (!first) return 'The advisor finds no single move that clearly cost you anything.';
  return `The moments that clearly cost you. From each, the advisor played on quickly ${first.games} times after either move, with fresh cards and dice.`;
}

function Review({ session, findings, onClose }: { session: Session; findings: Findings; onClose(): void }) {
  return (
    <Dialog title="Review" className="paper review" onClose={onClose}>
      <p role="status">{sayStatus(findings)}</p>
      {typeof findings === 'number' && <progress aria-label="Review" value={findings} />}
      {Array.isArray(findings) && findings.length > 0 && (
        <ol className="bare">
          {findings.map((mistake) => (
            <Moment key={mistake.index} mistake={mistake} session={session} />
          ))}
        </ol>
      )}
    </Dialog>
  );
}

/** Opens the Review of the finished game on the table. Once begun, it goes on while its sheet is closed. */
export default function ReviewButton() {
  const session = useGame((game) => game.session);
  const [open, setOpen] = useState(false);
  const [tries, setTries] = useState(0);
  const [findings, setFindings] = useState<Findings>(0);
  useEffect(() => {
    if (tries === 0 || !session) return;
    setFindings(0);
    // Word of progress comes by another channel than the result, and may come after it.
    const { mistakes, stop } = hireReviewer(session, (done) =>
      setFindings((known) => (typeof known === 'number' ? done : known)),
    );
    void mistakes.then(setFindings, () => setFindings('failed')).finally(stop);
    return stop;
  }, [session, tries]);

  function show() {
    if (tries === 0 || findings === 'failed') setTries(tries + 1);
    setOpen(true);
  }
  return (
    <>
      <button type="button" className="button" onClick={show}>
        Review
      </button>
      {open && session && <Review session={session} findings={findings} onClose={() => setOpen(false)} />}
    </>
  );
}
