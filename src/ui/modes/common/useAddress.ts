import { useSyncExternalStore } from 'react';
import { readAddress } from '../../../store/links/address';

function onHashChange(notify: () => void) {
  addEventListener('hashchange', notify);
  return () => removeEventListener('hashchange', notify);
}

export const useAddress = () => readAddress(useSyncExternalStore(onHashChange, () => location.hash));
