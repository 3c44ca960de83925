import { useEffect, useState } from 'react';
import { onStored } from '../../../store/saves/database';
import { notify } from '../../../store/saves/notices';

/** A number that grows whenever the store may have changed, in this tab or another. */
export function useEdition(): number {
  const [edition, setEdition] = useState(0);
  useEffect(() => {
    const next = () => setEdition((last) => last + 1);
    const listening = new AbortController();
    const { signal } = listening;
    signal.onabort = onStored(next);
    addEventListener('storage', next, { signal });
    // A tab that was put to sleep has heard nothing meanwhile.
    document.addEventListener('visibilitychange', next, { signal });
    return () => listening.abort();
  }, []);
  return edition;
}

/** What `load` gives, read again whenever the store changes. */
export function useStored<Value>(load: () => Promise<Value>): Value | undefined {
  const edition = useEdition();
  const [value, setValue] = useState<Value>();
  useEffect(() => {
    let wanted = true;
    load().then(
      (loaded) => wanted && setValue(loaded),
      () => notify({ about: 'unreadable' }),
    );
    return () => {
      wanted = false;
    };
  }, [load, edition]);
  return value;
}
