import { scenarioGame } from '../../engine/app';
import { openSession, useGame } from '../game';
import { readStored } from '../saves/read';
import { writeSave } from '../saves/write';
import { type Session, sessionFrom } from '../session';
import { type Draft, withRandomDice } from './draft';
import { keepPlay, refuse, useSandbox } from './sandbox';

/** The open position with every die that its moves will roll, and those moves so far. */
function resumed(): { attempt: Draft; session: Session } {
  const { draft, play } = useSandbox.getState();
  if (play) {
    const reading = readStored(play.save);
    if (!reading.ok) refuse('The moves played from here cannot be resumed', reading.problem);
    else {
      if (reading.rolledBack) refuse('The last move was taken back', 'It no longer fits the rules.');
      return { attempt: { ...draft, dice: [...play.dice].map(Number) }, session: reading.save.session };
    }
  }
  const attempt = withRandomDice(draft);
  return { attempt, session: sessionFrom(scenarioGame(attempt)) };
}

/** Puts the open position on the table where its moves left off, and keeps each further move until `stop`. */
export function startPlaying(): { attempt: Draft; stop(): void } {
  const { attempt, session: first } = resumed();
  openSession(first, { saved: false });
  const dice = attempt.dice.join('');
  const stop = useGame.subscribe(({ session, saved }, before) => {
    if (saved || session === before.session || session?.id !== first.id) return;
    keepPlay({ moves: session.actions.length, dice, save: writeSave({ name: '', played: session.began, session }) });
  });
  return { attempt, stop };
}
