import { useEffect, useState } from 'react';
import { count } from '../../../../engine/app';
import { hirePlayer } from '../../../../store/advisor-worker';
import type { Draft } from '../../../../store/sandbox/draft';
import { RATED_GAMES, type Rating, rate } from '../../../../store/sandbox/rating';
import { Dialog } from '../../../kit/controls/Dialog';

export function RateDialog({ draft, onClose }: { draft: Draft; onClose(): void }) {
  const [{ played, won }, setRating] = useState<Rating>({ played: 0, won: 0 });
  const [end, setEnd] = useState<string>();
  useEffect(() => {
    if (end) return;
    const players = Array.from({ length: Math.min(navigator.hardwareConcurrency, RATED_GAMES) }, hirePlayer);
    rate(draft, players, setRating).then(
      () => setEnd('Done.'),
      (error) => setEnd(`The advisor could not go on. ${error instanceof Error ? error.message : ''}`),
    );
    return () => {
      for (const { stop } of players) stop();
    };
  }, [draft, end]);
  return (
    <Dialog title="Rate it" className="night-dialog" onClose={onClose}>
      <p>The advisor plays this Night {RATED_GAMES} times, with other dice, cards and rumors each time.</p>
      <progress aria-label="Games played" max={RATED_GAMES} value={played} />
      <p role="status">
        {end ?? `Playing game ${Math.min(played + 1, RATED_GAMES)} of ${RATED_GAMES}…`}{' '}
        {played > 0 && <b>{`It won ${won} of ${count(played, 'game')} (${Math.round((100 * won) / played)}%).`}</b>}
      </p>
      <button type="button" className="button" onClick={end ? onClose : () => setEnd('Stopped.')}>
        {end ? 'Back to the Night' : 'Stop'}
      </button>
    </Dialog>
  );
}
