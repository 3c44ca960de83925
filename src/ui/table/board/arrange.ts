import type { Piece, Place, UnitId } from '../../../engine/app';
import { isPeople, isTrain, isZed, lineOf, PEOPLE_SIZE } from '../../kit/pieces/kinds';
import { SEAT, seatX } from '../../kit/pieces/Passengers';
import { AREAS, CENTER, isUnderground, type Point, pointOf, SITES } from './sites';

export interface Pose extends Point {
  scale: number;
}

/** How one place holds what is on it. */
export interface Arrangement {
  poses: Map<UnitId, Pose>;
  count: number;
  /** A unit stands in its middle. */
  covered: boolean;
  /** How far its name moves down for those who stand in front. */
  drop: number;
  groundWidth: number;
}

type Posed = [UnitId, Pose][];

const CELL = { w: 42, h: 58 };
const LARGEST = 1.2;
const GROUND_WIDTH = 66;
/** A row's width, and where the feet of the back and the front row are. */
const ROW = { width: 106, underground: 94, back: 21, rails: 33, front: 51 };
const SADDLE = { x: 14, y: -25, scale: 0.72 };

const isUnit = (piece: Piece) => !isTrain(piece) && !isPeople(piece);
const widthOf = (piece: Piece) => (isTrain(piece) ? 76 : isPeople(piece) ? 30 : CELL.w);
const spanOf = (pieces: Piece[]) => pieces.reduce((sum, piece) => sum + widthOf(piece), 0);
/** From a piece's middle down to its feet. */
const footOf = (piece: Piece) => (isTrain(piece) ? 15 : isPeople(piece) ? PEOPLE_SIZE / 2 : CELL.h / 2);

/** Heroes first, then Zeds after the other units, then people and trains. */
const rankOf = (piece: Piece) =>
  piece.role === 'hero' ? 0 : isTrain(piece) ? 4 : isPeople(piece) ? 3 : isZed(piece) ? 2 : 1;

/** Side by side with their feet at `y`, and smaller if they would be wider than `width`. With room, `apart` times as loosely. */
function inRow(pieces: Piece[], { x, y }: Point, width: number, largest = 1, apart = 1): Posed {
  const fit = width / spanOf(pieces);
  const scale = Math.min(largest, fit);
  return pieces.map((piece, index) => {
    const offset = spanOf(pieces.slice(0, index)) + (widthOf(piece) - spanOf(pieces)) / 2;
    return [piece.id, { x: x + offset * Math.min(fit, scale * apart), y: y - footOf(piece) * scale, scale }];
  });
}

/** In as many rows as leave them largest, in a box that stands on `foot`. */
function inRanks(pieces: Piece[], foot: Point, width: number, height: number, apart = 1): Posed {
  const scaleOf = (rows: number) =>
    Math.min(1, width / Math.ceil(pieces.length / rows) / CELL.w, height / rows / CELL.h);
  const rows = [2, 3, 4].reduce((best, count) => (scaleOf(count) > scaleOf(best) ? count : best), 1);
  if (rows === 1)
    return inRow(
      pieces,
      { x: foot.x, y: foot.y - (height - CELL.h) / 4 },
      width,
      Math.min(LARGEST, height / CELL.h),
      apart,
    );
  const [columns, scale] = [Math.ceil(pieces.length / rows), scaleOf(rows)];
  return Array.from({ length: rows }, (_, row) => {
    const y = foot.y - (rows - 1 - row) * CELL.h * scale;
    return inRow(pieces.slice(row * columns, (row + 1) * columns), { x: foot.x, y }, width, scale, apart);
  }).flat();
}

function arrangeOnFoot(
  place: Place,
  pieces: Piece[],
): Omit<Arrangement, 'poses' | 'count' | 'covered'> & { posed: Posed } {
  const { x, y } = pointOf(place);
  if (place === 'center') {
    const sidings = pieces
      .filter(isTrain)
      .flatMap((train) => inRow([train], { x: x + (lineOf(train) === 'wh' ? -47 : 47), y: y + 86 }, ROW.width));
    const crowd = pieces.filter((piece) => !isTrain(piece));
    const posed = [...inRanks(crowd, { x, y: y + 50 }, CENTER.w - 10, 116, 1.3), ...sidings];
    return { posed, drop: 0, groundWidth: CENTER.w };
  }
  const area = AREAS[place];
  const width = area?.w ?? (isUnderground({ x, y }) ? ROW.underground : ROW.width);
  const [units, people] = [pieces.filter(isUnit), pieces.filter(isPeople)];
  // A tap on a unit may mean its space, so only a unit stands in the middle. A building shows the last who came.
  const open = !area && units.length === 0;
  const back = area ? pieces.slice(-area.room) : [...units, ...people.slice(0, Math.max(0, 2 - units.length))];
  const front = area ? [] : pieces.filter((piece) => !back.includes(piece));
  const foot = open ? ROW.rails : ROW.front;
  const aside = (piece: Piece, index: number) =>
    inRow([piece], { x: x + (index === 0 ? 24 : -24), y: y + (front.length > 0 ? 4 : ROW.back) }, width);
  return {
    posed: [
      ...(open ? back.flatMap(aside) : inRanks(back, { x, y: y + ROW.back }, width, CELL.h, area ? 1 : 1.2)),
      ...inRow(front, { x, y: y + foot }, width),
    ],
    drop: front.length > 0 ? foot - ROW.back - 3 : 0,
    groundWidth: Math.max(GROUND_WIDTH, Math.min(width - 6, spanOf(back) + 14)),
  };
}

/** A rider takes no room of its own: it sits, smaller, on its mount's shoulder or in its train's wagon. */
export function arrange(place: Place, pieces: Piece[]): Arrangement {
  const carrierOf = ({ mount, aboard }: Piece) => pieces.find(({ id }) => id === mount || id === aboard);
  const onFoot = pieces.filter((piece) => !carrierOf(piece));
  const { posed, ...ground } = arrangeOnFoot(
    place,
    place in AREAS ? onFoot : onFoot.sort((a, b) => rankOf(a) - rankOf(b)),
  );
  const poses = new Map(posed);
  for (const rider of pieces) {
    const carrier = carrierOf(rider);
    const under = carrier && poses.get(carrier.id);
    if (!under) continue;
    const seat = pieces.filter((other) => carrierOf(other) === carrier).indexOf(rider);
    const { x, y, scale } = isTrain(carrier)
      ? { x: seatX(seat, facingOf(carrier)), y: SEAT.y - SEAT.size / 2, scale: SEAT.size / PEOPLE_SIZE }
      : SADDLE;
    poses.set(rider.id, { x: under.x + x * under.scale, y: under.y + y * under.scale, scale: scale * under.scale });
  }
  return { poses, count: pieces.length, covered: pieces.some(isUnit), ...ground };
}

/** Departing trains point away from town, and all else toward it. */
export function facingOf(piece: Piece, at: Place = piece.at): 1 | -1 {
  const outward = at === 'center' && lineOf(piece) === 'wh' ? -1 : (SITES[at]?.facing ?? 1);
  return (outward === 1) === (piece.side === 'departure') ? 1 : -1;
}
