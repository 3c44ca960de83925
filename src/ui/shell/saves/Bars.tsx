import { type ReactNode, useEffect } from 'react';

/** Tells the screens how much of their height the bars have taken. */
function makeRoom(bars: HTMLDivElement) {
  const { style } = document.documentElement;
  const observer = new ResizeObserver(() => style.setProperty('--bars', `${bars.offsetHeight}px`));
  observer.observe(bars);
  return () => {
    observer.disconnect();
    style.removeProperty('--bars');
  };
}

/** Stands above the screen, so that it covers nothing. */
export function Bars({ children }: { children: ReactNode }) {
  return (
    <div className="notice-bars" ref={makeRoom}>
      {children}
    </div>
  );
}

/** A notice belongs to the screen on which it is first drawn. */
export function useCloseOnLeaving(close: () => void, notice?: unknown) {
  useEffect(() => {
    const shownAt = location.hash;
    const leave = () => location.hash !== shownAt && close();
    addEventListener('hashchange', leave);
    return () => removeEventListener('hashchange', leave);
  }, [close, notice]);
}
