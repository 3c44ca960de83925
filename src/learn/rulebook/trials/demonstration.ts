import { type Action, actionSchema, runScenario } from '../../../engine/app';
import type { Trial } from './trial';

export interface Move {
  action: Action;
  /** It is tried only to show the refusal. */
  refused: boolean;
}

/** A trial's script as single moves, with each answer a move of its own. */
export function demonstrationOf({ scenario }: Trial): Move[] {
  const { script = [] } = scenario;
  const actionsUpTo = (end: number) =>
    runScenario({ ...scenario, format: 1, title: '', script: script.slice(0, end) }).actions;
  return script.flatMap((step, index): Move[] =>
    step.refuse
      ? [{ action: actionSchema.parse(step.refuse), refused: true }]
      : actionsUpTo(index + 1)
          .slice(actionsUpTo(index).length)
          .map((action) => ({ action, refused: false })),
  );
}
