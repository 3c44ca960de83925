import { memo } from 'react';
import type { View } from '../../../engine/app';
import { TappableGoals } from './GoalSheet';

/** The strip over the board, in a game that has goals of its own. */
export default memo(function Goals({ view }: { view: View }) {
  const left = !view.ending && view.timeLeft;
  return (
    <section className="goals" aria-label="Goals">
      {left && (
        <p className={left.rounds <= 1 ? 'rounds-left is-last' : 'rounds-left'}>
          {left.atMost && 'Up to '}
          <b>{left.rounds}</b> {left.rounds === 1 ? 'round' : 'rounds'} left
        </p>
      )}
      <TappableGoals view={view} />
    </section>
  );
});
