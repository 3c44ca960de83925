import { useSyncExternalStore } from 'react';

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
  const hash = useSyncExternalStore(onHashChange, () => location.hash);
  const [, name = '', rest = ''] = /^#\/([^/?]*)\/?(.*)$/.exec(hash) ?? [];
  return { name, rest };
}
