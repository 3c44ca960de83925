import { useCallback, useEffect, useLayoutEffect, useState } from 'react';
import { type GameState, list, type Scenario, TRACK_NAMES, viewOf } from '../../engine/app';
import { goalGame, type Task, type Verdict, verdictOf } from '../../learn/goal';
import { startUnsaved, useGame } from '../../store/game';
import { clearOrders } from '../../store/orders';
import { Icon } from '../art/Icon';
import { Dice } from '../controls/Dice';

/** A position with a goal, on the table: a lesson's task or a puzzle. */
export interface Challenge {
  /** The game as the player last saw it at rest; null before the table is laid. */
  state: GameState | null;
  verdict: Verdict;
  restart(): void;
}

export function useChallenge(scene: Scenario, goal: Task, onMet: () => void): Challenge {
  const [state, setState] = useState<GameState | null>(null);
  const restart = useCallback(() => {
    startUnsaved(goalGame(scene, goal));
    clearOrders();
  }, [scene, goal]);
  useLayoutEffect(() => {
    const stop = useGame.subscribe(({ session, frame, queue }) => {
      if (session && !frame && queue.length === 0) setState(session.state);
    });
    restart();
    return stop;
  }, [restart]);
  const verdict = state ? verdictOf(state) : 'open';
  useEffect(() => {
    if (verdict === 'met') onMet();
  }, [verdict, onMet]);
  return { state, verdict, restart };
}

export function Needs({ goal, state }: { goal: Task; state: GameState }) {
  const needs = viewOf(state).goals.filter(({ stake }) => stake === 'won');
  return (
    <div className="coach-band needs">
      <p className="caption">{goal.round ? `When round ${goal.round}’s Actions begin` : 'In this round'}</p>
      <ul className="bare">
        {needs.map(({ id, title, status }) => {
          const met = status === 'met';
          return (
            <li key={id}>
              <i>{met && <Icon name="check-mark" size={12} />}</i>
              {title}
              {met && <span className="unseen"> (met)</span>}
            </li>
          );
        })}
      </ul>
    </div>
  );
}

const DICE_SHOWN = 6;

/** What a puzzle lets the player know beforehand. */
export function Foresight({ scene, state }: { scene: Scenario; state: GameState }) {
  const [event] = scene.position?.events ?? [];
  const zeds = typeof event === 'object' ? [event.zeds ?? []].flat() : [];
  const tracks = Object.entries(TRACK_NAMES).flatMap(([track, name]) => (zeds.some((on) => on === track) ? name : []));
  return (
    <div className="foresight">
      {tracks.length > 0 && <p>Next round, the {list(tracks)} Zeds move.</p>}
      <p>
        Next dice <Dice dice={state.world.dice.slice(0, DICE_SHOWN)} size={19} />
      </p>
    </div>
  );
}
