import { useSyncExternalStore } from 'react';
import { readAddress } from '../../store/links/address';

/** What a screen is given: the part of its address after its own name (`train.line` in `#/rules/train.line`). */
export interface ScreenProps {
  rest: string;
}

export const href = (path: string) => `#/${path}`;

export function go(path: string) {
  location.hash = href(path);
}

function onHashChange(notify: () => void) {
  addEventListener('hashchange', notify);
  return () => removeEventListener('hashchange', notify);
}

export function useAddress(): { name: string } & ScreenProps {
  return readAddress(useSyncExternalStore(onHashChange, () => location.hash));
}
