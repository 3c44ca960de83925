import { useCallback, useEffect, useLayoutEffect, useMemo, useState } from 'react';
import { createPortal } from 'react-dom';
import { type Action, type GameState, list, type Scenario, TRACK_NAMES } from '../../../engine/app';
import { explainTask, goalGame, needsOf, showsNeeds, type Task, type Verdict, verdictOf } from '../../../learn/goal';
import { useGame } from '../../../store/game';
import { useOrders } from '../../../store/orders';
import { Icon } from '../../kit/art/Icon';
import { Dialog } from '../../kit/controls/Dialog';
import { Dice } from '../../kit/controls/Dice';
import type { TableOptions } from '../../table/options';
import { openingTapOf } from './guidance';
import { layOut } from './lay-out';

/** A position with a goal, on the table: a lesson's task or a puzzle. */
export interface Challenge {
  /** The game as the player last saw it at rest; null before the table is laid. */
  state: GameState | null;
  verdict: Verdict;
  needs: ReturnType<typeof needsOf>;
  /** What the table needs to know of it. */
  table: TableOptions;
  restart(): void;
}

const OVER = 'This try is over. Tap Try again.';

/** A solved position keeps its solution in the browser's history, so that a reload shows it solved. */
const markedSolution = ({ title }: Scenario): Action[] => history.state?.solutions?.[title] ?? [];

function markSolution(scene: Scenario, actions: Action[]) {
  if (actions.length !== markedSolution(scene).length)
    history.replaceState({ ...history.state, solutions: { [scene.title]: actions } }, '');
}

/** `done` is what the dock says once the goal is met. */
export function useChallenge(scene: Scenario, goal: Task, done: string, onMet: () => void): Challenge {
  const [seen, setSeen] = useState<{ state: GameState; shown: GameState } | null>(null);
  const restart = useCallback(() => layOut(goalGame(scene, goal), []), [scene, goal]);
  useLayoutEffect(() => {
    const stop = useGame.subscribe(({ session, frame, queue }) => {
      if (!session || frame || queue.length > 0) return;
      const { state, actions } = session;
      markSolution(scene, verdictOf(state) === 'met' ? actions : []);
      setSeen((last) => ({ state, shown: last && !showsNeeds(state, goal) ? last.shown : state }));
    });
    layOut(goalGame(scene, goal), markedSolution(scene));
    return stop;
  }, [scene, goal]);
  const verdict = seen ? verdictOf(seen.state) : 'open';
  useEffect(() => {
    if (verdict === 'met') onMet();
  }, [verdict, onMet]);

  const needs = useMemo(() => (seen ? needsOf(seen.state, seen.shown) : []), [seen]);
  const opening = useMemo(() => openingTapOf(scene, goal), [scene, goal]);
  const untouched = useGame((game) => game.session?.actions.length === 0);
  const holding = useOrders(({ piece }) => piece !== null);
  const table: TableOptions = {
    goals: false,
    ending: false,
    closed: { open: undefined, met: done, missed: OVER }[verdict],
    nextTap: untouched && !holding ? opening : undefined,
  };
  return { state: seen?.state ?? null, verdict, needs, table, restart };
}

export function Needs({ goal, needs }: { goal: Task; needs: Challenge['needs'] }) {
  const [explained, setExplained] = useState(false);
  return (
    <div className="coach-band needs">
      <p className="caption">
        {goal.round
          ? `When round ${goal.round}’s Actions begin`
          : goal.needs.length > 1
            ? 'Together, at any time this round'
            : 'At any time this round'}
      </p>
      <ul className="bare">
        {needs.map(({ title, verdict }) => (
          <li key={title} data-verdict={verdict}>
            <i>{verdict !== 'open' && <Icon name={verdict === 'met' ? 'check-mark' : 'cross-mark'} size={12} />}</i>
            {title}
            {verdict !== 'open' && <span className="unseen"> ({verdict})</span>}
          </li>
        ))}
      </ul>
      <button
        type="button"
        className="cover explain"
        aria-label="Explain the goal"
        onClick={() => setExplained(true)}
      />
      {explained &&
        createPortal(
          <Dialog title="When the goal is judged" className="paper" onClose={() => setExplained(false)}>
            <p>{explainTask(goal)}</p>
          </Dialog>,
          document.body,
        )}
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
