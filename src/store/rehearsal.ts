import type { Action } from '../engine';
import { advance, type Session } from './session';

type Outcome = ReturnType<typeof advance>;

let rehearsed: { session: Session; outcomes: Map<string, Outcome> } | null = null;

/** Where an action leads. The outcomes for the latest session are kept. */
export function outcomeOf(session: Session, action: Action): Outcome {
  if (rehearsed?.session !== session) rehearsed = { session, outcomes: new Map() };
  const key = JSON.stringify(action);
  const outcome = rehearsed.outcomes.get(key) ?? advance(session, action);
  rehearsed.outcomes.set(key, outcome);
  return outcome;
}

/** Works out an action while the players still think. One action can set off the Zeds' whole turn, too much for a tap. */
export function rehearse(session: Session, action: Action) {
  try {
    outcomeOf(session, action);
  } catch {
    // A fault in the rules is reported if the action is really taken.
  }
}
