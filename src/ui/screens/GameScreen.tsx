import { lazy, Suspense, useEffect } from 'react';
import { openSession, useGame } from '../../store/game';
import { loadLatest } from '../../store/saves';
import { href } from '../navigation';
import { Table } from '../table/Table';

const GameButtons = lazy(() => import('../saves/GameButtons'));
const buttons = (
  <Suspense>
    <GameButtons />
  </Suspense>
);

/** The saved game: the one just started or opened, or else the latest. */
export default function GameScreen() {
  const open = useGame((game) => game.saved && game.session !== null);
  useEffect(() => {
    if (open) return;
    void loadLatest().then((session) =>
      session ? openSession(session, { saved: true }) : location.replace(href('new')),
    );
  }, [open]);
  return open && <Table menu={buttons} ending={buttons} />;
}
