import addressOf from 'virtual:cutouts';
import { type ReactNode, useReducer } from 'react';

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
  const ready = loaded.has(href);
  const show = () => {
    loaded.add(href);
    redraw();
  };
  return (
    <>
      {!ready && children}
      <image
        className={folder}
        {...{ href, width, height }}
        x={x - width / 2}
        y={y - height}
        transform={mirrored ? 'scale(-1 1)' : undefined}
        visibility={ready ? undefined : 'hidden'}
        onLoad={ready ? undefined : show}
      />
    </>
  );
}
