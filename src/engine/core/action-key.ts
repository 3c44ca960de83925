import type { Action } from './action';

/** The same for two spellings of one action. */
export function actionKey(action: Action): string {
  const fields = Object.entries(action)
    .map(([key, value]) => [key, Array.isArray(value) ? value.toSorted().join() : value])
    .filter(([key, value]) => key !== 'player' && key !== 'thenOwner' && value);
  return JSON.stringify(fields.sort());
}
