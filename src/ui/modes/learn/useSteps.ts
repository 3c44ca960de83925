import { useCallback, useEffect, useLayoutEffect, useState } from 'react';
import { scenarioGame } from '../../../engine/app';
import type { Lesson, LessonStep } from '../../../learn/lessons/lesson';
import { openSession, useGame } from '../../../store/game';
import { clearOrders, explain, useOrders } from '../../../store/orders';
import { reachStep, stepOf, useProgress } from '../../../store/progress';
import { playAction, sessionFrom } from '../../../store/session';

function putOnTable({ scene, before }: LessonStep) {
  const session = before.reduce(
    (earlier, action) => {
      const step = playAction(earlier, action);
      return 'refusal' in step ? earlier : step.session;
    },
    sessionFrom(scenarioGame(scene)),
  );
  openSession(session, { saved: false });
  clearOrders();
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
      if (steps[next]) putOnTable(steps[next]);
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
    const stop = useOrders.subscribe(({ objection }, before) => {
      if (objection === before.objection || objection?.rule !== step.coach.rule) return;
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
