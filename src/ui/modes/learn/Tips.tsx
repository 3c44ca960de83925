import { type ReactNode, useEffect, useMemo } from 'react';
import { viewOf } from '../../../engine/app';
import { type Tip, tipsDue } from '../../../learn/first-game/tips';
import { useGame } from '../../../store/game';
import { dismissTip, useProgress } from '../../../store/progress';
import { useTipsSwitch } from '../../../store/tips';
import { Prose, Why } from './CoachCard';

function TipCard({ tip }: { tip: Tip }) {
  const [, setTips] = useTipsSwitch();
  return (
    <section className="coach tip" aria-label="Tip">
      <div className="coach-body" aria-live="polite">
        <h2 className="big-label">{tip.title}</h2>
        <Prose text={tip.say} />
      </div>
      <footer>
        <button type="button" className="button" onClick={() => setTips(false)}>
          Tips off
        </button>
        <Why rule={tip.rule} />
        <button type="button" className="button primary" onClick={() => dismissTip(tip.id)}>
          Got it
        </button>
      </footer>
    </section>
  );
}

/** Watches the game, and hands `show` the card of the tip that is due, or null. */
export default function Tips({ show }: { show(card: ReactNode): void }) {
  const state = useGame((game) => game.session?.state);
  // While events play, a tip is only up if the phase on show is the one in which the game will wait.
  const arrived = useGame(({ view }) => view?.round === state?.world.round && view?.phase === state?.world.phase);
  const read = useProgress((progress) => progress.tipsSeen);
  const [tip] = useMemo(() => (state && arrived ? tipsDue(viewOf(state), read) : []), [state, arrived, read]);
  useEffect(() => {
    show(tip && <TipCard tip={tip} />);
    return () => show(null);
  }, [tip, show]);
  return null;
}
