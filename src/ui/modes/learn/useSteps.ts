import { useCallback, useEffect, useLayoutEffect, useState } from 'react';
import { type Action, scenarioGame } from '../../../engine/app';
import type { Lesson } from '../../../learn/lessons/lesson';
import { actorOf, goalOf } from '../../../learn/lessons/wrong-try';
import { useGame } from '../../../store/game';
import { clearOrders, explain, type Orders, useOrders } from '../../../store/orders';
import { reachStep, stepOf, useProgress } from '../../../store/progress';
import { layOut } from './lay-out';

/** Whether a refusal is of the very order that the step asks the player to try. */
function isTried(refused: Action, { piece, objection }: Orders): boolean {
  const samePlace = !objection?.place || objection.place === goalOf(refused);
  return samePlace && (!piece || piece === actorOf(refused));
}

/** A finished lesson stores no step, so its place in the browser's history keeps one for a reload. */
const markStep = (lessonStep: number) => history.replaceState({ ...history.state, lessonStep }, '');

/**
 * The step that a lesson is at, which follows what the player does. One past the last step is the task, and null is
 * before the table is laid.
 */
export function useSteps({ id, steps }: Lesson): [index: number | null, goTo: (index: number) => void] {
  const [index, setIndex] = useState<number | null>(null);
  const goTo = useCallback(
    (next: number) => {
      const step = steps[next];
      if (step) layOut(scenarioGame(step.scene), step.before);
      setIndex(next);
    },
    [steps],
  );
  useLayoutEffect(
    () => goTo(Math.min(history.state?.lessonStep ?? stepOf(useProgress.getState(), id), steps.length)),
    [goTo, id, steps],
  );
  useEffect(() => {
    if (index === null) return;
    reachStep(id, index);
    markStep(index);
  }, [id, index]);

  const step = steps[index ?? -1];
  const played = useGame((game) => (game.frame ? undefined : game.session?.actions.length));
  useLayoutEffect(() => {
    // An action leads on to the next step, and undo back to the one that asked for it.
    if (step && index !== null && played !== undefined) setIndex(index + Math.sign(played - step.before.length));
  }, [step, index, played]);

  useLayoutEffect(() => {
    if (!step?.refused || index === null) return;
    const { refused } = step;
    const stop = useOrders.subscribe((orders, before) => {
      const { objection } = orders;
      if (objection === before.objection || objection?.rule !== step.coach.rule || !isTried(refused, orders)) return;
      stop();
      // The refusal stays to be read, but the next step starts with no piece in hand.
      clearOrders();
      explain(objection);
      setIndex(index + 1);
    });
    return stop;
  }, [step, index]);

  return [index, goTo];
}
