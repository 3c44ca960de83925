import { type ReactNode, useEffect } from 'react';
import { type Tip, tipsDue } from '../../learn/first-game/tips';
import { useGame } from '../../store/game';
import { dismissTip, useProgress } from '../../store/progress';
import { useSettings } from '../../store/settings';
import { Prose, Why } from './CoachCard';

function TipCard({ tip }: { tip: Tip }) {
  return (
    <section className="coach tip" aria-label="Tip">
      <div className="coach-body" aria-live="polite">
        <h2 className="big-label">{tip.title}</h2>
        <Prose text={tip.say} />
      </div>
      <footer>
        <button type="button" className="button" onClick={() => useSettings.setState({ tips: false })}>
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
  const log = useGame((game) => game.session?.log);
  const unshown = useGame((game) => game.queue.length);
  const read = useProgress((progress) => progress.tipsSeen);
  const [tip] = log ? tipsDue(log.slice(0, log.length - unshown), read) : [];
  useEffect(() => {
    show(tip && <TipCard tip={tip} />);
    return () => show(null);
  }, [tip, show]);
  return null;
}
