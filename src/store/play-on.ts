import { openSession } from './game';
import { branched } from './history';
import type { Session } from './session';

/** Puts a new saved game on the table that goes on from `moment`, as `sessionAt` gives it. The caller then goes to `game`. */
export const playOnFrom = (moment: Session) => openSession(branched(moment), { saved: true });
