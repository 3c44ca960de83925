import { useCallback, useMemo } from 'react';
import { actionKey } from '../../../engine/app';
import type { LessonStep } from '../../../learn/lessons/lesson';
import { wrongTry } from '../../../learn/lessons/wrong-try';
import { type Gate, useGame } from '../../../store/game';
import { clearOrders, endPhase, useOrders } from '../../../store/orders';
import { BigButton } from '../../kit/controls/BigButton';
import { Table } from '../../table/Table';
import { Band, type CardHead, CoachCard, Prose, Why } from './CoachCard';
import { demonstrate, dockCueOf, nextTapOf, ringedBy, spotlightOf } from './guidance';
import { ringAround } from './parts';

interface Coached {
  step: LessonStep;
  head: CardHead;
  onBack?(): void;
  onNext(): void;
}

function Ask({ step: { coach, action } }: { step: LessonStep }) {
  const playing = useGame((game) => game.frame !== null);
  const ready = useOrders(({ pending }) => pending && action && actionKey(pending) === actionKey(action));
  if (playing) return <Band icon="semi-closed-eye">Watch the table.</Band>;
  if (ready) return <Band icon="check-mark">Now confirm, with the big button under the board.</Band>;
  return coach.ask && <Band icon="pointing">{coach.ask}</Band>;
}

function Coach({ step, head, onBack, onNext }: Coached) {
  const state = useGame((game) => (game.frame ? null : game.session?.state));
  const { title, say, rule } = step.coach;
  const wanted = step.action ?? step.refused;
  const ringed = state ? ringedBy(step, state) : [];
  return (
    <CoachCard
      head={head}
      title={title}
      buttons={
        <>
          <button type="button" className="button" disabled={!onBack} onClick={onBack}>
            Back
          </button>
          <Why rule={rule} />
          <button
            type="button"
            className={wanted ? 'button lead' : 'button primary'}
            data-coach={wanted ? 'show' : 'next'}
            disabled={!state}
            onClick={() => (wanted && state ? demonstrate(wanted, state) : onNext())}
          >
            {wanted ? 'Show me' : 'Next'}
          </button>
        </>
      }
    >
      <Prose text={say} />
      <Ask step={step} />
      {ringed.length > 0 && <style>{ringAround(ringed)}</style>}
    </CoachCard>
  );
}

/** The table, with a coach who asks for one thing and explains any other. */
export function CoachedTable(coached: Coached) {
  const { step } = coached;
  const state = useGame((game) => (game.frame ? null : game.session?.state));
  const spotlight = useMemo(() => (state ? spotlightOf(step, state) : undefined), [step, state]);
  const piece = useOrders((orders) => orders.piece);
  const passengers = useOrders((orders) => orders.passengers);
  const nextTap = useMemo(() => {
    const wanted = step.action ?? step.refused;
    return wanted && state ? nextTapOf(wanted, state, { piece, passengers }) : undefined;
  }, [step, state, piece, passengers]);
  const gate = useCallback<Gate>(
    (action, now) => {
      const message = wrongTry(step, action, now);
      if (!message) return null;
      // The coach's words start from an empty hand, so the piece is put down.
      clearOrders();
      return { message };
    },
    [step],
  );
  const ends = step.action?.type === 'end-phase';
  const turnButtons = (
    <BigButton
      label="End phase"
      note={ends ? 'On with the night' : 'Finish this step first'}
      data-control="end-phase"
      disabled={!ends || !state}
      onClick={endPhase}
    />
  );
  return (
    <Table
      goals={false}
      coached={dockCueOf(step, state)}
      gate={gate}
      spotlight={spotlight}
      nextTap={nextTap}
      turnButtons={turnButtons}
      panel={<Coach {...coached} />}
    />
  );
}
