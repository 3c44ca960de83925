import { lazy, type ReactNode, Suspense, useEffect } from 'react';
import { ErrorBoundary, useErrorBoundary } from 'react-error-boundary';
import { useUnkept } from '../../../store/kept';
import { isAtRisk } from '../../../store/saves';
import { askBeforeLeaving, useNotice } from '../../../store/saves/notices';
import { useUpdates } from '../../../store/updates';
import { Bars } from './Bars';
import { Crash } from './Crash';
// Not lazy: a game that cannot be stored must get its Export even when files no longer load.
import { NoticeBar } from './NoticeBar';

const UnkeptBar = lazy(() => import('./UnkeptBar'));
const UpdateBar = lazy(() => import('./UpdateBar'));

function Watch() {
  const notice = useNotice((state) => state.notice);
  const waiting = useUpdates((updates) => updates.waiting);
  const unkept = useUnkept(({ news }) => news);
  const { showBoundary } = useErrorBoundary();
  useEffect(() => {
    // React only catches what goes wrong while it draws, not in a tap or a timer.
    const onError = ({ error }: ErrorEvent) => error instanceof Error && showBoundary(error);
    addEventListener('error', onError);
    return () => removeEventListener('error', onError);
  }, [showBoundary]);
  if (!notice && !unkept && !waiting) return null;
  return (
    <Bars>
      {notice && <NoticeBar notice={notice} />}
      <Suspense>
        {!notice && waiting && <UpdateBar waiting={waiting} />}
        {unkept && <UnkeptBar />}
      </Suspense>
    </Bars>
  );
}

function askBeforeLosingGame(event: BeforeUnloadEvent) {
  if (isAtRisk() || useUnkept.getState().names.length > 0) askBeforeLeaving(event);
}

/** Stands between the players and a lost game: it tells of trouble with storage, and catches crashes. */
export function Safeguard({ children }: { children: ReactNode }) {
  useEffect(() => {
    addEventListener('beforeunload', askBeforeLosingGame);
    return () => removeEventListener('beforeunload', askBeforeLosingGame);
  }, []);
  return (
    <ErrorBoundary FallbackComponent={Crash}>
      <Watch />
      {children}
    </ErrorBoundary>
  );
}
