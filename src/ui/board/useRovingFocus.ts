import { type FocusEvent, type KeyboardEvent, useState } from 'react';
import type { Piece, Place } from '../../engine';
import { placeAfterKey } from './navigate';
import { buttonOf } from './usePointer';

/** Only the current place and its pieces are tab stops. The other keys change the place. */
export function useRovingFocus(places: Place[], notable: Place[], pieces: Piece[]) {
  const [focus, setFocus] = useState<{ place?: Place; piece?: string }>({});
  const wanted = pieces.find(({ id }) => id === focus.piece)?.at ?? focus.place;
  const current = wanted && places.includes(wanted) ? wanted : 'center';

  const handlers = {
    onFocus(event: FocusEvent) {
      const { place, piece, at } = buttonOf(event)?.dataset ?? {};
      setFocus({ place: place ?? at, piece });
    },
    onKeyDown(event: KeyboardEvent<HTMLElement>) {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      const next = placeAfterKey(event.key, current, places, notable);
      if (!next) return;
      event.preventDefault();
      event.currentTarget.querySelector<HTMLElement>(`[data-place="${next}"]`)?.focus();
    },
  };
  return { current, handlers };
}
