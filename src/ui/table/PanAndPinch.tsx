import { type ReactNode, useEffect, useRef } from 'react';
import { type ReactZoomPanPinchContentRef, TransformComponent, TransformWrapper } from 'react-zoom-pan-pinch';
import type { Place } from '../../engine/app';

const FILL = { width: '100%', height: '100%' };
const FULL_SIZE = { width: 930, height: 'calc(930px / var(--shape))' };

function isWithin(part: Element, whole: Element) {
  const [box, seen] = [part.getBoundingClientRect(), whole.getBoundingClientRect()];
  return box.left >= seen.left && box.right <= seen.right && box.top >= seen.top && box.bottom <= seen.bottom;
}

/** The board on a phone: full size behind a small window, which goes to `follow` when that is out of sight. */
export default function PanAndPinch({ follow, children }: { follow?: Place; children: ReactNode }) {
  const lens = useRef<ReactZoomPanPinchContentRef>(null);
  useEffect(() => {
    const { wrapperComponent: pane } = lens.current?.instance ?? {};
    const place = pane?.querySelector<HTMLElement>(`[data-place="${follow}"]`);
    if (!pane || !place) return;
    // Fires once at the start, and again when a growing dock or coach narrows the window.
    const watcher = new ResizeObserver(() => {
      if (!lens.current) return;
      const { animation, state } = lens.current.instance;
      if (animation || !isWithin(place, pane)) lens.current.zoomToElement(place, state.scale, 250);
    });
    watcher.observe(pane);
    // Once the player has touched the board, it stays where they put it.
    const stop = () => watcher.disconnect();
    pane.addEventListener('pointerdown', stop);
    return () => {
      stop();
      pane.removeEventListener('pointerdown', stop);
    };
  }, [follow]);
  return (
    <TransformWrapper
      ref={lens}
      minScale={0.4}
      maxScale={2}
      centerOnInit
      centerZoomedOut
      panning={{ excluded: ['is-draggable'] }}
      doubleClick={{ disabled: true }}
    >
      <TransformComponent wrapperStyle={FILL} contentStyle={FULL_SIZE}>
        {children}
      </TransformComponent>
    </TransformWrapper>
  );
}
