import type { View } from '../../engine';
import { redo, undo } from '../../store/game';
import { endPhase } from '../../store/orders';
import { canUndo, type Session } from '../../store/session';
import { BigButton } from '../controls/BigButton';
import { count } from '../controls/words';
import { isSpent } from './situation';

function unspent(view: View): string {
  if (view.decision) return 'Answer first';
  if (view.phase === 'prfn') return `${count(view.refugeeMoves, 'Movement')} left`;
  const actions = view.eventActions + view.playerActions.filter(Boolean).length;
  return actions > 0 ? `${count(actions, 'Action')} unspent` : 'All Actions spent';
}

function Arrow({ back }: { back?: boolean }) {
  return (
    <svg width="22" height="20" viewBox="0 0 22 20" style={back ? undefined : { scale: '-1 1' }} aria-hidden="true">
      <path
        d="M7 2 2 7l5 5M2 7h12a5.5 5.5 0 0 1 0 11H8"
        fill="none"
        stroke="currentColor"
        strokeWidth="2.4"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}

interface TurnButtonsProps {
  session: Session;
  view: View;
  playing: boolean;
  onEnding?(): void;
}

export function TurnButtons({ session, view, playing, onEnding }: TurnButtonsProps) {
  const waiting = playing || view.decision !== null || view.ending !== null;
  const tool = session.undone.length > 0 ? 'button tool paired' : 'button tool';
  return (
    <>
      <button type="button" className={tool} disabled={playing || !canUndo(session)} onClick={undo}>
        <Arrow back /> Undo
      </button>
      {session.undone.length > 0 && (
        <button type="button" className={tool} disabled={playing} onClick={redo}>
          <Arrow /> Redo
        </button>
      )}
      {onEnding ? (
        <BigButton label="The night" note="Story and score" onClick={onEnding} />
      ) : (
        <BigButton
          label="End phase"
          note={playing ? 'The night goes on' : unspent(view)}
          tone={isSpent(view) ? 'primary' : 'danger'}
          data-control="end-phase"
          disabled={waiting}
          onClick={endPhase}
        />
      )}
    </>
  );
}
