import { memo, useEffect } from 'react';
import { type Mission, type View, viewOf } from '../../engine/app';
import { starsOf } from '../../learn/nights/campaign';
import { winStars } from '../../store/campaign';
import { useGame } from '../../store/game';
import { nightOf } from '../../store/nights';
import { GoalList } from './GoalList';

/** With this one. */
function roundsLeft({ eventsLeft, round }: View, { round: due = Infinity, during }: Mission): number {
  return Math.max(1, Math.min(eventsLeft + 1, due - round + (during ? 1 : 0)));
}

/** Stores a win at once, as the players may leave before its last events have been shown. */
function useStarsStored() {
  const ended = useGame(({ saved, session }) => (saved && session?.state.world.ending ? session.state : null));
  useEffect(() => {
    const night = ended && nightOf(ended);
    if (night) winStars(night.id, starsOf(viewOf(ended)));
  }, [ended]);
}

/** The strip over the board, in a game that has goals of its own. */
export default memo(function Goals({ view, mission }: { view: View; mission: Mission }) {
  useStarsStored();
  const left = roundsLeft(view, mission);
  return (
    <section className="goals" aria-label="Goals">
      {!view.ending && (
        <p className={left === 1 ? 'rounds-left is-last' : 'rounds-left'}>
          <b>{left}</b> {left === 1 ? 'round' : 'rounds'} left
        </p>
      )}
      <GoalList view={view} />
    </section>
  );
});
