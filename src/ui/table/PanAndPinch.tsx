import { type ReactNode, useEffect, useRef } from 'react';
import { type ReactZoomPanPinchContentRef, TransformComponent, TransformWrapper } from 'react-zoom-pan-pinch';
import { useMedia } from './browser';
import { keepHalfScreen } from './half-screen';
import type { Sight } from './options';

const FILL = { width: '100%', height: '100%' };
const FULL_SIZE = { width: 930, height: 'calc(930px / var(--shape))' };

const selectorOf = (sight: Sight) =>
  'piece' in sight ? `[data-piece="${sight.piece}"]` : `[data-place="${sight.place}"]`;

function isWithin(part: Element, whole: Element) {
  const [box, seen] = [part.getBoundingClientRect(), whole.getBoundingClientRect()];
  return box.left >= seen.left && box.right <= seen.right && box.top >= seen.top && box.bottom <= seen.bottom;
}

/** The smallest scale at which pieces are still easy to tap. */
const TAPPABLE = 0.7;
const MARGIN = 12;

/** Shows all of `parts`, if they fit at a scale that can be played at. */
function frame(lens: ReactZoomPanPinchContentRef, pane: Element, parts: Element[], ms: number): boolean {
  const { scale: now } = lens.instance.state;
  const board = lens.instance.contentComponent?.getBoundingClientRect();
  if (!board) return false;
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const span = (from: 'left' | 'top', to: 'right' | 'bottom') => {
    const [start, end] = [Math.min(...boxes.map((box) => box[from])), Math.max(...boxes.map((box) => box[to]))];
    return { size: (end - start) / now + MARGIN, middle: ((start + end) / 2 - board[from]) / now };
  };
  const [across, down] = [span('left', 'right'), span('top', 'bottom')];
  const { clientWidth: width, clientHeight: height } = pane;
  const scale = Math.min(now, width / across.size, height / down.size);
  if (scale < TAPPABLE) return false;
  lens.setTransform(width / 2 - across.middle * scale, height / 2 - down.middle * scale, scale, ms);
  return true;
}

/** The board on a phone: full size behind a small window, which goes to `follow` when that is out of sight. */
export default function PanAndPinch({ follow, children }: { follow?: Sight; children: ReactNode }) {
  const lens = useRef<ReactZoomPanPinchContentRef>(null);
  const ms = useMedia('(prefers-reduced-motion: reduce)') ? 0 : 250;
  useEffect(() => {
    const pane = lens.current?.instance.wrapperComponent;
    return pane ? keepHalfScreen(pane) : undefined;
  }, []);
  useEffect(() => {
    const { wrapperComponent: pane } = lens.current?.instance ?? {};
    if (!pane || !follow) return;
    const selector = selectorOf(follow);
    const look = () => {
      const sight = pane.querySelector<HTMLElement>(selector);
      if (!lens.current || !sight) return;
      const beside = follow.beside?.flatMap((other) => pane.querySelector(selectorOf(other)) ?? []) ?? [];
      if (beside.length > 0 && frame(lens.current, pane, [sight, ...beside], ms)) return;
      const { animation, state } = lens.current.instance;
      if (animation || !isWithin(sight, pane)) lens.current.zoomToElement(sight, state.scale, ms);
    };
    // Fires once at the start, and again when a growing dock or coach narrows the window.
    const watcher = new ResizeObserver(look);
    watcher.observe(pane);
    const following = new AbortController();
    const { signal } = following;
    // The board follows the dock by a frame, so on a slow device the first look may have been at the table before.
    const again = setTimeout(look, ms + 150);
    signal.onabort = () => {
      watcher.disconnect();
      clearTimeout(again);
    };
    // A piece may still be sliding to its place.
    pane.addEventListener('transitionend', ({ target }) => target === pane.querySelector(selector) && look(), {
      signal,
    });
    // Once the player has touched the board, it stays where they put it.
    pane.addEventListener('pointerdown', () => following.abort(), { signal });
    return () => following.abort();
  }, [follow, ms]);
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
