import { lazy, type ReactNode, Suspense, useEffect, useState } from 'react';
import { openSession, useGame } from '../../store/game';
import { loadLatest } from '../../store/saves';
import { useSettings } from '../../store/settings';
import { useAdvisor } from '../advisor/useAdvisor';
import { href } from '../navigation';
import { Table } from '../table/Table';

const Tips = lazy(() => import('../learn/Tips'));
const GameButtons = lazy(() => import('../saves/GameButtons'));
const buttons = (
  <Suspense>
    <GameButtons />
  </Suspense>
);

const ReviewButton = lazy(() => import('../advisor/ReviewButton'));
const ending = (
  <Suspense>
    <ReviewButton />
    <GameButtons />
  </Suspense>
);

function AdvisedTable({ tip }: { tip: ReactNode }) {
  const advisor = useAdvisor();
  return <Table menu={buttons} ending={ending} {...advisor} panel={advisor.panel || tip} />;
}

/** The saved game: the one just started or opened, or else the latest. */
export default function GameScreen() {
  const open = useGame((game) => game.saved && game.session !== null);
  const tipsOn = useSettings((settings) => settings.tips);
  const [tip, setTip] = useState<ReactNode>();
  useEffect(() => {
    if (open) return;
    void loadLatest().then((session) =>
      session ? openSession(session, { saved: true }) : location.replace(href('new')),
    );
  }, [open]);
  return (
    open && (
      <>
        <AdvisedTable tip={tip} />
        <Suspense>{tipsOn && <Tips show={setTip} />}</Suspense>
      </>
    )
  );
}
