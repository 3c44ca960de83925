import { type ReactNode, Suspense, useEffect } from 'react';
import { useGame } from '../../store/game';
import { additionsOf } from './all-additions';

/** Hands the open game's panel to the table, whose layout depends on whether there is one. */
export default function ModePanel({ show }: { show(panel: ReactNode): void }) {
  const Panel = useGame(({ session }) => session && additionsOf(session.origin).Panel);
  useEffect(
    () =>
      show(
        Panel && (
          <Suspense>
            <Panel />
          </Suspense>
        ),
      ),
    [Panel, show],
  );
  return null;
}
