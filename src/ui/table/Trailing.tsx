import { type ReactNode, useDeferredValue } from 'react';

/** Follows the dock by a frame, so that a tap is answered before the costly parts of the table are drawn. */
export function Trailing({ children }: { children: ReactNode }) {
  const shown = useDeferredValue(children);
  return (
    <div className="trailing" data-behind={shown !== children || undefined}>
      {shown}
    </div>
  );
}
