import { lazy, useDeferredValue, useEffect } from 'react';
import { openSession, useGame } from '../../store/game';
import { slots } from '../../store/saves';
import { loadLatest } from '../../store/saves/load';
import { fetchRecordKeeper } from '../../store/updates';
import { href } from '../kit/navigation';
import { BareTable } from '../table/BareTable';

let isTableLoaded = false;
const SavedTable = lazy(async () => {
  const table = await import('./SavedTable');
  isTableLoaded = true;
  return table;
});

/** The browser's Back may lead to a table whose game has since been played elsewhere, or deleted. */
async function openLatest(signal: AbortSignal) {
  const { session: before, saved } = useGame.getState();
  const latest = await loadLatest();
  if (signal.aborted || useGame.getState().session !== before) return;
  const open = saved ? before : null;
  if (latest && latest.id !== open?.id) openSession(latest, { saved: true });
  if (!latest && (!open || slots.get(open.id)?.deleted)) location.replace(href('new'));
}

/** The saved game: the one just started or opened, or else the latest. */
export default function GameScreen() {
  const open = useGame((game) => game.saved && game.session !== null);
  useEffect(fetchRecordKeeper, []);
  useEffect(() => {
    const shown = new AbortController();
    void openLatest(shown.signal);
    return () => shown.abort();
  }, []);
  // Deferred, since React would hold a table that replaces a fallback back for 300 ms.
  const laid = useDeferredValue(open, isTableLoaded && open);
  return open && (laid || isTableLoaded ? <SavedTable /> : <BareTable />);
}
