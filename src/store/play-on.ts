import { openSession } from './game';
import { branched } from './history';
import { addSlot, saveOf } from './saves';
import { withRemark } from './saves/title';
import type { Session } from './session';

/** Puts a new saved game on the table that goes on from a moment of `game`. The caller then shows the table. */
export function playOnFrom(moment: Session, game: Session) {
  const { name } = saveOf(moment);
  const session = branched(moment, game);
  addSlot({ name: name && withRemark(name, 'played on'), played: Date.now(), session });
  openSession(session, { saved: true });
}
