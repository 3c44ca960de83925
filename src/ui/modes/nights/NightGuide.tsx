import { useEffect, useMemo, useState } from 'react';
import { type Due, didIn, promptDue, type Tutorial } from '../../../learn/tutorial/prompt';
import { useGame } from '../../../store/game';
import { useOrders } from '../../../store/orders';
import { dismissTip, useProgress } from '../../../store/progress';
import { useSettings } from '../../../store/settings';
import type { Sight } from '../../table/options';
import type { GuideProps } from '../common/guide';
import { Band, Prose, Why } from '../learn/CoachCard';
import { PARTS, ringAround } from '../learn/parts';
import { useTutorial } from './useTutorial';
import './tutorial.css';

function PromptCard({ prompt: { id, title, rule, point }, say, task }: Due) {
  return (
    <section className="coach tip" aria-label="Tutorial" data-point={point}>
      <div className="coach-body" aria-live="polite">
        <h2 className="big-label">{title}</h2>
        <Prose text={say} />
        {task && <Band icon="pointing">{task.ask}</Band>}
      </div>
      <footer>
        <button type="button" className="button" onClick={() => useSettings.setState({ tutorial: false })}>
          Skip tutorial
        </button>
        {rule && <Why rule={rule} />}
        <button type="button" className={task ? 'button' : 'button primary'} onClick={() => dismissTip(id)}>
          Got it
        </button>
      </footer>
    </section>
  );
}

/** The game as it last stood still, so that a prompt stays up while its order plays. */
function useRested() {
  const still = useGame(({ session, frame }) => (frame ? null : session));
  const [rested, setRested] = useState(still);
  if (still && still !== rested) setRested(still);
  return still ?? rested;
}

function Prompts({ tutorial, show }: GuideProps & { tutorial: Tutorial }) {
  const rested = useRested();
  const read = useProgress(({ tipsSeen }) => tipsSeen);
  const round = useGame(({ view }) => view?.round ?? 1);
  const movedOn = useGame(
    ({ view }) => view?.round !== rested?.state.world.round || view?.phase !== rested?.state.world.phase,
  );
  const due = useMemo(
    () => (rested && !movedOn ? promptDue(tutorial, rested, read) : undefined),
    [tutorial, rested, movedOn, read],
  );

  const { piece, place } = due?.task ?? {};
  const holding = useOrders((orders) => orders.piece);
  const nextTap = useMemo((): Sight | undefined => {
    if (!holding) return piece ? { piece, beside: place ? [{ place }] : [] } : undefined;
    return holding === piece && place ? { place } : undefined;
  }, [holding, piece, place]);
  const forecast = round >= (tutorial.forecastFrom ?? 1);
  useEffect(() => {
    show({ panel: due && <PromptCard {...due} />, nextTap, forecast });
    return () => show({});
  }, [due, nextTap, forecast, show]);

  useEffect(() => {
    if (!due || due.task || !rested) return;
    const stop = useGame.subscribe(({ session }) => {
      if (session?.id !== rested.id || session.actions.length <= rested.actions.length) return;
      stop();
      dismissTip(due.prompt.id);
    });
    return stop;
  }, [due, rested]);

  const veiled = tutorial.veiled?.({ round, did: didIn(rested?.log ?? []) }) ?? [];
  const point = due?.prompt.point;
  const next = nextTap && ('piece' in nextTap ? `[data-piece="${nextTap.piece}"]` : `[data-place="${nextTap.place}"]`);
  return (
    <style>
      {[
        point && ringAround([PARTS[point]]),
        next && `${next} { outline: 4px solid var(--red); outline-offset: 1px; border-radius: 14px }`,
        ...veiled.map((part) => `.table ${PARTS[part]}:not(.drawn) { display: none }`),
      ].join('')}
    </style>
  );
}

/** Teaches a newcomer the first Nights as they play. It never holds an order back. */
export default function NightGuide({ show }: GuideProps) {
  const tutorial = useTutorial();
  const on = useSettings((settings) => settings.tutorial);
  const game = useGame(({ session }) => session?.id);
  return on && tutorial && <Prompts key={game} tutorial={tutorial} show={show} />;
}
