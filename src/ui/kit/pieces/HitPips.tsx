import type { Piece } from '../../../engine/app';
import { disc } from '../art/shapes';

const BAND = 21;
const PITCH = 7.6;

/** One pip for each Hit that the unit can take, around `x`, `y`: a row for its full side, and one for its reduced side. */
export function HitPips({ piece, x, y }: { piece: Piece; x: number; y: number }) {
  const rows = piece.hitsPerSide.filter((count) => count > 0);
  const step = Math.min(PITCH, BAND / Math.max(...rows));
  const pips = rows.flatMap((count, row) =>
    Array.from({ length: count }, (_, pip) =>
      disc(x + (pip - (count - 1) / 2) * step, y + (row - (rows.length - 1) / 2) * PITCH, step * 0.39),
    ),
  );
  return (
    <>
      <path className="pip" d={pips.slice(piece.hits).join('')} />
      {piece.hits > 0 && <path className="pip is-hit" d={pips.slice(0, piece.hits).join('')} />}
    </>
  );
}
