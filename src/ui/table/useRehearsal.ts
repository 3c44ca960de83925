import { useEffect } from 'react';
import type { Action, View } from '../../engine';
import { answerOf } from '../../store/orders';
import { signed } from '../../store/payers';
import { rehearse } from '../../store/rehearsal';
import type { Session } from '../../store/session';
import { afterPaint } from './after-paint';
import type { Situation } from './situation';

const MOST_ANSWERS = 6;

function likelyNext(view: View, pending: Action | null): Action[] {
  if (pending) return [pending];
  return view.decision?.options.slice(0, MOST_ANSWERS).map(answerOf) ?? [{ type: 'end-phase' }];
}

/** Has the outcome ready of whatever one more tap would set off. */
export function useRehearsal(session: Session, { view, frame, orders: { pending } }: Situation) {
  const playing = frame !== null;
  useEffect(() => {
    if (playing) return;
    let stop = () => {};
    // One to a frame, so that a tap never waits for more than one.
    const goOn = ([action, ...rest]: Action[]) => {
      if (!action) return;
      stop = afterPaint(() => {
        rehearse(session, signed(action, session));
        goOn(rest);
      });
    };
    goOn(likelyNext(view, pending));
    return () => stop();
  }, [session, view, playing, pending]);
}
