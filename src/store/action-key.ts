import type { Action } from '../engine';

/** The same for equal actions, whoever takes them. */
export function actionKey(action: Action): string {
  return Object.entries(action)
    .filter(([field, value]) => field !== 'player' && value !== false && String(value ?? '') !== '')
    .map(([field, value]) => `${field}=${Array.isArray(value) ? [...value].sort() : value}`)
    .sort()
    .join(' ');
}
