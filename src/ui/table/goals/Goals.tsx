import { memo, useEffect } from 'react';
import { prizesOf, starsOf } from '../../../campaign/nights/campaign';
import { type View, viewOf } from '../../../engine/app';
import { winStars } from '../../../store/campaign';
import { useGame } from '../../../store/game';
import { nightOf } from '../../../store/nights';
import { TappableGoals } from './GoalSheet';

/** Stores a win at once, as the players may leave before its last events have been shown. */
function useStarsStored() {
  const ended = useGame(({ saved, session }) => (saved && session?.state.world.ending ? session.state : null));
  useEffect(() => {
    const night = ended && nightOf(ended);
    if (night) winStars(night.id, starsOf(viewOf(ended)), prizesOf(ended)[0]);
  }, [ended]);
}

/** The strip over the board, in a game that has goals of its own. */
export default memo(function Goals({ view }: { view: View }) {
  useStarsStored();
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
