import { type Action, actionKey } from '../engine';
import { advance, type Session } from './session';

type Outcome = ReturnType<typeof advance>;

let rehearsed: { session: Session; outcomes: Map<string, Outcome> } | null = null;

/**
 * Works out where each answer to the open question leads while the players read it, one answer to a task. An answer can
 * set off the rest of the Zeds' turn, which is too much for the time of a tap. Returns what stops and forgets it.
 */
export function rehearse(session: Session, answers: Action[]): () => void {
  const outcomes = new Map<string, Outcome>();
  rehearsed = { session, outcomes };
  const timers = answers.map((answer) =>
    setTimeout(() => {
      try {
        outcomes.set(actionKey(answer), advance(session, answer));
      } catch {
        // A fault in the rules is for the answer that is really given to report.
      }
    }),
  );
  return () => {
    for (const timer of timers) clearTimeout(timer);
    rehearsed = null;
  };
}

export function outcomeOf(session: Session, action: Action): Outcome {
  const known = rehearsed?.session === session && action.player === undefined;
  return (known && rehearsed?.outcomes.get(actionKey(action))) || advance(session, action);
}
