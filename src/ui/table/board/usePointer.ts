import { type MouseEvent, type PointerEvent, useRef, useState } from 'react';
import type { Place, UnitId } from '../../../engine/app';
import { placeNear } from './navigate';
import type { BoardProps } from './props';
import { BOARD } from './sites';

interface Grip {
  element: HTMLElement;
  piece: UnitId;
  pointer: number;
  x: number;
  y: number;
  dragging: boolean;
}

/** A finger may wander this many pixels and still tap. */
export const TAP_SLOP = 8;

/** The place or piece that an event happened on. */
export const buttonOf = ({ target }: { target: EventTarget }) =>
  target instanceof Element ? target.closest('button') : null;

/**
 * Touch areas are larger than their pieces and overlap, so a tap goes to the piece whose middle is nearest. Beside the
 * figure itself, the middle of its space counts too.
 */
function aimedAt(event: MouseEvent): HTMLElement | null {
  const touched = buttonOf(event);
  if (!touched?.dataset.piece || touched.dataset.crowd === 'fanned') return touched;
  const { clientX: x, clientY: y } = event;
  const gapTo = (part: Element) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    return Math.hypot((left + right) / 2 - x, (top + bottom) / 2 - y);
  };
  const pieces = event.currentTarget.querySelectorAll<HTMLElement>('[data-piece]');
  const piece = [...pieces].reduce((nearest, rival) => (gapTo(rival) < gapTo(nearest) ? rival : nearest), touched);
  const body = piece.querySelector('.train-edge') ?? piece.querySelector('.piece-body') ?? piece;
  const { left, right, top, bottom } = body.getBoundingClientRect();
  const place = event.currentTarget.querySelector<HTMLElement>(`[data-place="${piece.dataset.at}"]`);
  const outside = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
  return place && gapTo(place) < outside ? place : piece;
}

/** Taps and drags for the whole stage. The dragged piece is moved by hand, so that a drag renders nothing. */
export function usePointer(
  places: Place[],
  { onPiece, onPlace, onDragStart, onDrop }: BoardProps,
  isFanned: boolean,
  fan: (place?: Place) => void,
) {
  const grip = useRef<Grip | null>(null);
  const justDragged = useRef(false);
  const byFinger = useRef(false);
  const [hovered, setHovered] = useState<Place>();

  const placeUnder = (event: PointerEvent<HTMLElement>) => {
    const { left, top, width } = event.currentTarget.getBoundingClientRect();
    const scale = BOARD.width / width;
    return placeNear({ x: (event.clientX - left) * scale, y: (event.clientY - top) * scale }, places);
  };

  const release = () => {
    grip.current?.element.style.removeProperty('translate');
    grip.current?.element.removeAttribute('data-dragged');
    grip.current = null;
    setHovered(undefined);
  };

  const handlers = {
    onClick(event: MouseEvent) {
      // A click from the keyboard has no `detail`, and never ends a drag.
      if (justDragged.current && event.detail > 0) return;
      const pointed = event.detail > 0;
      const { piece, place, at, crowd } = (pointed ? aimedAt(event) : buttonOf(event))?.dataset ?? {};
      const opens = pointed && byFinger.current && crowd === 'cramped' && !isFanned;
      fan(opens ? at : undefined);
      // A tap beside a fan only closes it.
      if (opens || (pointed && isFanned && crowd !== 'fanned')) return;
      if (piece) onPiece(piece);
      else if (place) onPlace(place);
    },
    onPointerDown(event: PointerEvent) {
      justDragged.current = false;
      byFinger.current = event.pointerType === 'touch';
      release();
      const element = aimedAt(event);
      const piece = element?.dataset.piece;
      if (!piece || !element.matches('.is-draggable') || event.button !== 0 || !event.isPrimary) return;
      grip.current = { element, piece, pointer: event.pointerId, x: event.clientX, y: event.clientY, dragging: false };
      element.setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent<HTMLElement>) {
      const held = grip.current;
      if (held?.pointer !== event.pointerId) return;
      const [dx, dy] = [event.clientX - held.x, event.clientY - held.y];
      if (!held.dragging) {
        if (Math.hypot(dx, dy) < TAP_SLOP) return;
        held.dragging = true;
        held.element.setAttribute('data-dragged', '');
        onDragStart(held.piece);
      }
      // On a phone the whole stage may be zoomed.
      const zoom = event.currentTarget.getBoundingClientRect().width / event.currentTarget.offsetWidth;
      setHovered(placeUnder(event));
      held.element.style.translate = `${dx / zoom}px ${dy / zoom}px`;
    },
    onPointerUp(event: PointerEvent<HTMLElement>) {
      const held = grip.current;
      release();
      if (!held?.dragging) return;
      justDragged.current = true;
      fan();
      const place = placeUnder(event);
      if (place && place !== held.element.dataset.at) onDrop(held.piece, place);
    },
    onPointerCancel: release,
  };
  return { hovered, handlers };
}
