import { type ReactNode, useEffect, useRef } from 'react';
import { type ReactZoomPanPinchContentRef, TransformComponent, TransformWrapper } from 'react-zoom-pan-pinch';
import type { Place } from '../../engine';

const FILL = { width: '100%', height: '100%' };
const FULL_SIZE = { width: 930, height: 'calc(930px / var(--shape))' };

/** The board on a phone: full size behind a small window, which goes to `follow` when that is out of sight. */
export default function PanAndPinch({ follow, children }: { follow?: Place; children: ReactNode }) {
  const lens = useRef<ReactZoomPanPinchContentRef>(null);
  useEffect(() => {
    const { wrapperComponent: pane } = lens.current?.instance ?? {};
    const place = pane?.querySelector<HTMLElement>(`[data-place="${follow}"]`);
    if (!lens.current || !pane || !place) return;
    const seen = pane.getBoundingClientRect();
    const box = place.getBoundingClientRect();
    if (box.left >= seen.left && box.right <= seen.right && box.top >= seen.top && box.bottom <= seen.bottom) return;
    lens.current.zoomToElement(place, lens.current.instance.state.scale, 250);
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
