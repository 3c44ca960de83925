import type { FallbackProps } from 'react-error-boundary';
import { version } from '../../../../package.json';
import { openSession, useGame } from '../../../store/game';
import { clearOrders } from '../../../store/orders';
import { isAtRisk, saveOf, unstoredSlots, written } from '../../../store/saves';
import { plainTitleOf } from '../../../store/saves/plain-title';
import { writeSave } from '../../../store/saves/write';
import { canUndo, type Session } from '../../../store/session';
import { useUpdates } from '../../../store/updates';
import posterUrl from '../../kit/art/poster.svg';
import { go } from '../../kit/navigation';
import { read } from '../../kit/reading';
import { download, exportGame } from '../../modes/common/download';
import './crash.css';

function downloadReport(error: unknown, session: Session | null) {
  const notes = {
    error: String(error),
    stack: error instanceof Error ? error.stack : undefined,
    version,
    screen: location.hash,
    browser: navigator.userAgent,
  };
  download('crash report', session ? writeSave(saveOf(session), notes) : JSON.stringify({ notes }));
}

/** Not lazy: a file that fails to load is one of the crashes that it has to show. */
export function Crash({ error, resetErrorBoundary }: FallbackProps) {
  const { session, saved } = useGame.getState();
  const game = saved ? session : null;
  const missing = useUpdates((updates) => updates.missing);
  const unstored = isAtRisk() ? unstoredSlots() : [];
  const safe = game ? 'Your game is safe, up to its last action.' : 'Your saved games are untouched.';

  function resume(good: Session | null, path: string) {
    clearOrders();
    read(null);
    if (good) openSession(good, { saved: true });
    go(path);
    // A reload also mends a file that failed to load, but would lose a game that could not be stored.
    void written().then(() => (isAtRisk() ? resetErrorBoundary() : location.reload()));
  }

  async function stepBack(latest: Session) {
    const { rewound, sessionAt } = await import('../../../store/history');
    const earlier = sessionAt(latest, latest.actions.length - 1);
    resume(earlier ? rewound(latest, earlier) : latest, 'game');
  }

  if (missing === 'checking') {
    return (
      <main className="notice">
        <p role="status">Looking for a new version…</p>
      </main>
    );
  }

  return (
    <main className="page">
      <img className="page-poster" src={posterUrl} alt="" />
      <div className="sheet crash">
        <h1>The lights went out</h1>
        <p role="alert">
          {missing ? 'A new version has replaced this one.' : 'Something went wrong in the game’s own code.'}{' '}
          {unstored.length > 0 ? 'A game in this tab is not saved: export it before you reload.' : safe}
        </p>
        <code>{String(error)}</code>
        {unstored.map(({ key, save }) => (
          <button key={key} type="button" className="button primary" onClick={() => exportGame(save)}>
            Export “<bdi>{plainTitleOf(save)}</bdi>”
          </button>
        ))}
        {game && (
          <button type="button" className="button primary" onClick={() => resume(null, 'game')}>
            Back to the game
          </button>
        )}
        {game && game.actions.length > 0 && (
          <button type="button" className="button" onClick={() => stepBack(game)}>
            Back to before the last action{!canUndo(game) && ' (counts as a rewind)'}
          </button>
        )}
        <button type="button" className="button" onClick={() => downloadReport(error, session)}>
          Download a report{session && ', with the game in it'}
        </button>
        <button type="button" className="button" onClick={() => resume(null, '')}>
          Title screen
        </button>
      </div>
    </main>
  );
}
