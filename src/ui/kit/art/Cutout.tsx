import addressOf from 'virtual:cutouts';
import { type ReactNode, useEffect, useReducer } from 'react';

interface CutoutProps {
  folder: 'figures' | 'landmarks';
  name: string;
  width: number;
  /** The middle of its foot. */
  x?: number;
  y: number;
  mirrored?: boolean;
  /** Stands in until the picture has come, and for good if nobody has drawn one. */
  children?: ReactNode;
}

const loaded = new Set<string>();

/** A figure or a landmark, standing inside an SVG. */
export function Cutout({ folder, name, width, x = 0, y, mirrored, children }: CutoutProps) {
  const href = addressOf(folder, name);
  const [, redraw] = useReducer((times: number) => times + 1, 0);
  const height = folder === 'figures' ? width : width * 0.75;
  const waiting = children !== undefined && !loaded.has(href);
  // Not the element's own `load`, which React drops if it comes before the element is in the page.
  useEffect(() => {
    if (!waiting) return;
    const probe = new Image();
    probe.onload = () => {
      loaded.add(href);
      redraw();
    };
    probe.src = href;
  }, [href, waiting]);
  return (
    <>
      {waiting && children}
      <image
        className={folder}
        {...{ href, width, height }}
        x={x - width / 2}
        y={y - height}
        transform={mirrored ? 'scale(-1 1)' : undefined}
        visibility={waiting ? 'hidden' : undefined}
      />
    </>
  );
}
