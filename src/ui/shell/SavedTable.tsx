import { lazy, Suspense, useState } from 'react';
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

/** The table of a saved game, with the advisor and with what its mode adds. */
export default function SavedTable() {
  const [guidance, setGuidance] = useState<Guidance>({});
  return (
    <>
      <AdvisedTable {...guidance} />
      <Suspense>
        <ModePanel show={setGuidance} />
      </Suspense>
    </>
  );
}
