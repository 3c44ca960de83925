import { lazy, type ReactNode, Suspense, useEffect } from 'react';
import { ErrorBoundary, useErrorBoundary } from 'react-error-boundary';
import { isAtRisk } from '../../store/saves';
import { useNotice } from '../../store/saves/notices';
import { Crash } from './Crash';

const NoticeBar = lazy(() => import('./NoticeBar'));

function Watch() {
  const notice = useNotice((state) => state.notice);
  const { showBoundary } = useErrorBoundary();
  useEffect(() => {
    // React only catches what goes wrong while it draws, not in a tap or a timer.
    const onError = ({ error }: ErrorEvent) => error instanceof Error && showBoundary(error);
    addEventListener('error', onError);
    return () => removeEventListener('error', onError);
  }, [showBoundary]);
  return <Suspense>{notice && <NoticeBar notice={notice} />}</Suspense>;
}

function askBeforeLosingGame(event: BeforeUnloadEvent) {
  if (isAtRisk()) event.preventDefault();
}

/** Stands between the players and a lost game: it tells of trouble with storage, and catches crashes. */
export function Safeguard({ children }: { children: ReactNode }) {
  useEffect(() => {
    addEventListener('beforeunload', askBeforeLosingGame);
    return () => removeEventListener('beforeunload', askBeforeLosingGame);
  }, []);
  return (
    <ErrorBoundary FallbackComponent={Crash}>
      {children}
      <Watch />
    </ErrorBoundary>
  );
}
