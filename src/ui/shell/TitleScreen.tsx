import { lazy, Suspense } from 'react';
import { levelTitle, viewOf } from '../../engine/app';
import { useProgress } from '../../store/progress';
import { loadLatest, peekLatest } from '../../store/saves/load';
import type { Session } from '../../store/session';
import { Icon } from '../kit/art/Icon';
import posterUrl from '../kit/art/poster.svg';
import { untilDawn } from '../kit/controls/words';
import { href } from '../kit/navigation';
import { PieceFace } from '../kit/pieces/PieceFace';
import { resume } from '../modes/common/resume';
import { useStored } from '../modes/common/useStored';
import { type Suggestion, TITLE_MENU } from './title-menu';
import './title.css';

const LastingNote = lazy(() => import('./saves/LastingNote'));

/** The modes are only fetched once there is a game to name. */
async function latestGame() {
  const session = await peekLatest();
  const title =
    session &&
    session.origin.mode !== 'full' &&
    (await import('../../store/modes/all-modes')).titleFrom(session.origin);
  return session && { session, title };
}

const FIRST_STEP: Suggestion = { to: 'nights', note: 'Start here' };

/** Someone who has not played fetches nothing to be told where to start. */
const suggestion = async () => ((await peekLatest()) ? (await import('./next-entrance')).nextEntrance() : FIRST_STEP);

function Continue({ session, title }: { session: Session; title: string | false | undefined }) {
  const view = viewOf(session.state);
  const mascot = view.pieces.find(({ side }) => side) ?? view.pieces.find(({ role }) => role === 'hero');
  const standing = view.ending ? (view.ending.outcome === 'won' ? 'Won' : 'Lost') : untilDawn(view);
  return (
    <button
      type="button"
      className={`button continue ${view.ending ? '' : 'primary'}`}
      onClick={() => resume(loadLatest())}
    >
      <span>
        <span className="stencil">Continue</span>{' '}
        {view.houseRules.length > 0 && <small className="house-rules">House rules </small>}
        <small>
          <bdi>{title || levelTitle(view.level)}</bdi> · Round {view.round} · {standing}
        </small>
      </span>
      {mascot && <PieceFace piece={mascot} size={56} />}
    </button>
  );
}

export default function TitleScreen() {
  const latest = useStored(latestGame);
  const next = useStored(suggestion);
  const learned = useProgress(({ lessonsDone, puzzlesSolved }) => lessonsDone.length + puzzlesSolved.length > 0);
  return (
    <main className="title">
      <img className="title-poster" src={posterUrl} alt="" />
      <p className="title-office">
        <svg width="30" height="30" viewBox="0 0 32 32" aria-hidden="true">
          <circle cx="16" cy="16" r="16" fill="var(--cream)" />
          <path d="M16 3 27 23H5Z" fill="var(--red)" />
          <path d="M12.5 13h7l-7 7h7" fill="none" stroke="var(--cream)" strokeWidth="2" />
        </svg>
        Farmingdale County Civil Defense
      </p>
      <h1>
        <span className="title-dawn">Dawn</span> <span className="title-of">of the</span>{' '}
        <span className="title-zeds">Zeds</span> <span className="title-ribbon">Rumors and Rails</span>
      </h1>
      <nav aria-label="Main menu">
        {latest && <Continue {...latest} />}
        {TITLE_MENU.map(({ to, label, note, icon }) => (
          <a key={to} className={`button ${note ? 'major' : 'minor'} ${to === next?.to ? 'lit' : ''}`} href={href(to)}>
            <Icon name={icon} size={note ? 30 : 20} />
            {note ? (
              <span>
                <span className="stencil">{label}</span> <small>{to === next?.to ? next.note : note}</small>
              </span>
            ) : (
              label
            )}
          </a>
        ))}
      </nav>
      <Suspense>{(latest || learned) && <LastingNote withBackUp />}</Suspense>
      <footer>
        For 1 to 4 players on one device. An unofficial fan adaptation. Icons by game-icons.net, CC BY 3.0.{' '}
        <a href={href('credits')}>Credits</a>
      </footer>
    </main>
  );
}
