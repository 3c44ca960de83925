import { type FocusEvent, type KeyboardEvent, startTransition, useState } from 'react';
import type { Piece, Place } from '../../../engine/app';
import { placeAfterKey } from './navigate';
import { buttonOf } from './usePointer';

/** Only the current place and its pieces are tab stops. The other keys change the place. */
export function useRovingFocus(places: Place[], notable: Place[], pieces: Piece[]) {
  const [focus, setFocus] = useState<{ place?: Place; piece?: string }>({});
  const [byKeyboard, setByKeyboard] = useState(false);
  const wanted = pieces.find(({ id }) => id === focus.piece)?.at ?? focus.place;
  const current = wanted && places.includes(wanted) ? wanted : 'center';

  const handlers = {
    onFocus(event: FocusEvent) {
      const { place, piece, at } = buttonOf(event)?.dataset ?? {};
      const follow = () => setFocus({ place: place ?? at, piece });
      const keyed = event.target.matches(':focus-visible');
      setByKeyboard(keyed);
      // The next key may follow at once, but a tap should not wait for the board.
      if (keyed) follow();
      else startTransition(follow);
    },
    onBlur: () => setByKeyboard(false),
    onKeyDown(event: KeyboardEvent<HTMLElement>) {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      const next = placeAfterKey(event.key, current, places, notable);
      if (!next) return;
      event.preventDefault();
      event.currentTarget.querySelector<HTMLElement>(`[data-place="${next}"]`)?.focus();
    },
  };
  return { current, byKeyboard, handlers };
}
