import { count } from '../../engine/app';
import { redo, undo } from '../../store/game';
import { endPhase } from '../../store/orders';
import { canUndo, type Session } from '../../store/session';
import { BigButton } from '../kit/controls/BigButton';
import { isSpent, type Situation } from './situation';

function whatIsLeft({ view, frame, unspent, offers }: Situation): string {
  if (frame) return 'The night goes on';
  if (!unspent) return view.decision ? 'Answer first' : 'The night is over';
  const { actions, free, movements } = unspent;
  if (view.phase === 'prfn') return movements > 0 ? `${count(movements, 'Movement')} left` : 'No Movement to use';
  if (actions > 0) return `${count(actions, 'Action')} unspent`;
  if (free.length > 0) return `${count(free.length, 'free Action')} left`;
  return offers.some(({ refusal }) => !refusal) ? 'Only free plays left' : 'All Actions spent';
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
  situation: Situation;
  onEnding?(): void;
}

export function TurnButtons({ session, situation, onEnding }: TurnButtonsProps) {
  const { unspent, frame } = situation;
  const playing = frame !== null;
  const tool = session.undone.length > 0 ? 'button tool paired' : 'button tool';
  return (
    <>
      <button type="button" className={tool} disabled={playing || !canUndo(session)} data-repeats onClick={undo}>
        <Arrow back /> Undo
      </button>
      {session.undone.length > 0 && (
        <button type="button" className={tool} disabled={playing} data-repeats onClick={redo}>
          <Arrow /> Redo
        </button>
      )}
      {onEnding ? (
        <BigButton label="The night" note="How it ended" onClick={onEnding} />
      ) : (
        <BigButton
          label="End phase"
          note={whatIsLeft(situation)}
          tone={unspent && isSpent(unspent) ? 'primary' : 'danger'}
          data-control="end-phase"
          disabled={!unspent}
          onClick={endPhase}
        />
      )}
    </>
  );
}
