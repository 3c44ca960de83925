import { useCallback, useState } from 'react';
import type { Piece, Place, UnitId } from '../../../engine/app';
import { isPeople, isTrain } from '../../kit/pieces/kinds';
import type { Pose } from './arrange';
import { BOARD, pointOf } from './sites';

const TOUCH = 66;
const FAN_CELL = { w: 66, h: 76, train: 88 };

/** How many board units make a finger's 44 pixels, and a ref for the element that the board fills. */
export function useFinger() {
  const [finger, setFinger] = useState(44);
  const ref = useCallback((stage: HTMLDivElement) => {
    // Fanning out would do nothing for a piece that stands alone.
    const observer = new ResizeObserver(() => setFinger(Math.min(TOUCH - 1, (44 * BOARD.width) / stage.offsetWidth)));
    observer.observe(stage);
    return () => observer.disconnect();
  }, []);
  return [finger, ref] as const;
}

/** The touch area stays wider than a finger, however small the piece is drawn. */
export function boxOf(piece: Piece, { scale }: Pose) {
  const ring = isTrain(piece) ? { w: 86, h: 42 } : isPeople(piece) ? { w: 40, h: 43 } : { w: 49, h: 67 };
  return { w: Math.max(ring.w, TOUCH / scale), h: Math.max(ring.h - 7, TOUCH / scale), ring };
}

const CORNERS = [
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
] as const;
const SHIFTS = [0, -1, 1];

/** Whether its touch area holds no square, a finger wide, that is nearer to it than to any other piece. */
export function isCramped(piece: Piece, pose: Pose, poses: Map<UnitId, Pose>, finger: number): boolean {
  const { w, h } = boxOf(piece, pose);
  const others = [...poses.values()];
  const isOwn = (x: number, y: number) =>
    others.every((other) => (pose.x + x - other.x) ** 2 + (pose.y + y - other.y) ** 2 >= x * x + y * y - 1);
  const [across, down] = [(w * pose.scale - finger) / 2, (h * pose.scale - finger) / 2];
  return !SHIFTS.some((right) =>
    SHIFTS.some((low) =>
      CORNERS.every(([x, y]) => isOwn(right * across + (x * finger) / 2, low * down + (y * finger) / 2)),
    ),
  );
}

/** The pieces of a place in a grid over it, within the board, and the plate that they stand on. */
export function fanOut(place: Place, pieces: Piece[], boardHeight: number) {
  const pitch = pieces.some(isTrain) ? FAN_CELL.train : FAN_CELL.w;
  const rows = Math.ceil(pieces.length / (pieces.length > 16 ? 6 : 4));
  const columns = Math.ceil(pieces.length / rows);
  const [w, h] = [columns * pitch + 16, rows * FAN_CELL.h + 16];
  const within = (middle: number, size: number, most: number) => Math.min(Math.max(middle, size / 2), most - size / 2);
  const [x, y] = [within(pointOf(place).x, w, BOARD.width), within(pointOf(place).y, h, boardHeight)];
  const poses = new Map<UnitId, Pose>(
    pieces.map(({ id }, index) => [
      id,
      {
        x: x + ((index % columns) - (columns - 1) / 2) * pitch,
        y: y + (Math.floor(index / columns) - (rows - 1) / 2) * FAN_CELL.h,
        scale: 1,
      },
    ]),
  );
  return { x, y, w, h, poses };
}
