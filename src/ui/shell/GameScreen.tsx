import { lazy, Suspense, useEffect, useState } from 'react';
import { openSession, useGame } from '../../store/game';
import { slots } from '../../store/saves';
import { loadLatest } from '../../store/saves/load';
import { fetchRecordKeeper } from '../../store/updates';
import { href } from '../kit/navigation';
import type { Guidance } from '../modes/common/guide';
import { useAdvisor } from '../table/advisor/useAdvisor';
import { Table } from '../table/Table';

const GameButtons = lazy(() => import('./saves/GameButtons'));
const MenuButtons = lazy(() => import('./saves/MenuButtons'));
const ModeEnding = lazy(() => import('../modes/ModeEnding'));
const ModePanel = lazy(() => import('../modes/ModePanel'));
const ReviewButton = lazy(() => import('../table/advisor/ReviewButton'));
const menu = (
  <Suspense>
    <MenuButtons />
  </Suspense>
);
const ending = (
  <Suspense>
    <ReviewButton />
    <GameButtons />
  </Suspense>
);

function AdvisedTable({ panel, nextTap, forecast = true }: Guidance) {
  const advisor = useAdvisor();
  return (
    <Table
      menu={menu}
      ending={ending}
      Ending={ModeEnding}
      {...(!advisor.panel && { nextTap })}
      {...advisor}
      trackNotes={forecast ? advisor.trackNotes : undefined}
      panel={advisor.panel || panel}
    />
  );
}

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
  const [guidance, setGuidance] = useState<Guidance>({});
  useEffect(fetchRecordKeeper, []);
  useEffect(() => {
    const shown = new AbortController();
    void openLatest(shown.signal);
    return () => shown.abort();
  }, []);
  return (
    open && (
      <>
        <AdvisedTable {...guidance} />
        <Suspense>
          <ModePanel show={setGuidance} />
        </Suspense>
      </>
    )
  );
}
