import { get, set } from 'idb-keyval';
import type { Session } from './session';

const LATEST = 'latest-game';

/** Called after every action, undo and redo of a saved game. */
export const saveSession = (session: Session): Promise<void> => set(LATEST, session);

/** The game that "Continue" and a reload resume. */
export const loadLatest = (): Promise<Session | undefined> => get<Session>(LATEST);
