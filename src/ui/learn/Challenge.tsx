import { useEffect, useLayoutEffect, useMemo, useState } from 'react';
import { type GameState, type Scenario, TRACK_NAMES } from '../../engine';
import { type Goal, goalGame, holds, judge, type Verdict } from '../../learn/goal';
import { type Gate, startUnsaved, useGame } from '../../store/game';
import { clearOrders } from '../../store/orders';
import { Icon } from '../art/Icon';
import { Dice } from '../controls/Dice';

/** A position with a goal, on the table: a lesson's task or a puzzle. */
export interface Challenge {
  /** The game as the player last saw it at rest; null before the table is laid. */
  state: GameState | null;
  verdict: Verdict;
  gate: Gate;
  restart(): void;
}

export function useChallenge(scene: Scenario, goal: Goal, onMet: () => void): Challenge {
  const [state, setState] = useState<GameState | null>(null);
  const { restart, gate } = useMemo(() => {
    const gate: Gate = (_, now) =>
      judge(now, goal) === 'open' ? null : { message: 'This try is over. The card beside the board says what next.' };
    const restart = () => {
      startUnsaved(goalGame(scene, goal));
      clearOrders();
    };
    return { restart, gate };
  }, [scene, goal]);
  useLayoutEffect(() => {
    const stop = useGame.subscribe(({ session, frame, queue }) => {
      if (session && !frame && queue.length === 0) setState(session.state);
    });
    restart();
    return stop;
  }, [restart]);
  const verdict = state ? judge(state, goal) : 'open';
  useEffect(() => {
    if (verdict === 'met') onMet();
  }, [verdict, onMet]);
  return { state, verdict, gate, restart };
}

export function Needs({ goal, state, verdict }: { goal: Goal; state: GameState; verdict: Verdict }) {
  // A goal for a later round may look met before the Zeds have had their turn.
  const judged = !goal.round || verdict !== 'open';
  return (
    <div className="coach-band needs">
      <p className="caption">{goal.round ? `When round ${goal.round}’s Actions begin` : 'In this round'}</p>
      <ul className="bare">
        {goal.needs.map((need) => {
          const met = judged && holds(state, need);
          return (
            <li key={need.say}>
              <i>{met && <Icon name="check-mark" size={12} />}</i>
              {need.say}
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
      {tracks.length > 0 && <p>Next round, the {tracks.join(' and ')} Zeds move.</p>}
      <p>
        Next dice <Dice dice={state.world.dice.slice(0, DICE_SHOWN)} size={19} />
      </p>
    </div>
  );
}
