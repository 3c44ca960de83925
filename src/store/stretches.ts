import type { StoredStretch } from '../advisor';
import { applyChange } from './changes';
import type { Session } from './session';

/** The game round by round. Each snapshot shares with the one before all that did not change. */
export function stretchesOf({ checkpoints, actions }: Pick<Session, 'checkpoints' | 'actions'>): StoredStretch[] {
  let snapshot: unknown = null;
  return checkpoints.map(({ actions: first, change }, index) => {
    snapshot = applyChange(snapshot, change);
    return { first, snapshot, actions: actions.slice(first, checkpoints[index + 1]?.actions) };
  });
}
