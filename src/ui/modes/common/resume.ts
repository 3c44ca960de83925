import { openSession } from '../../../store/game';
import { notify } from '../../../store/saves/notices';
import type { Session } from '../../../store/session';
import { go } from '../../kit/navigation';

/** Goes to the table with a game that is being read from the store, if it is still there. */
export async function resume(loading: Promise<Session | undefined>) {
  const session = await loading.catch(() => notify({ about: 'unreadable' }));
  if (!session) return;
  openSession(session, { saved: true });
  go('game');
}
