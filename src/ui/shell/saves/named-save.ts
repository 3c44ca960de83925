import { keyOf, saveOf } from '../../../store/saves';
import { gameAt } from '../../../store/saves/library';
import type { Save } from '../../../store/saves/write';
import type { Session } from '../../../store/session';

/** The game as the table shows it, under the name that it has now. */
export async function namedSave(session: Session): Promise<Save> {
  const stored = await gameAt(keyOf(session));
  return { ...saveOf(session), ...(stored?.ok && { name: stored.summary.name, named: stored.summary.named }) };
}
