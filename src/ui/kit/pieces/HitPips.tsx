import type { Piece } from '../../../engine/app';
import { roundedBox } from '../art/shapes';

const BAND = 36;
const HEIGHT = 7;
const FLIP_GAP = 2;

/** One pip for each Hit that the unit can take, with a gap where the counter flips. */
export function HitPips({ piece }: { piece: Piece }) {
  const [full, reduced] = piece.hitsPerSide;
  const count = full + reduced;
  const gap = full > 0 && reduced > 0 ? FLIP_GAP : 0;
  const step = Math.min(10, (BAND - gap) / count);
  const left = -(step * count + gap) / 2 + 1;
  const radius = count > 4 ? 0.8 : HEIGHT / 2;
  const pips = Array.from({ length: count }, (_, pip) =>
    roundedBox(left + pip * step + (pip >= full ? gap : 0), 11, step - 2, HEIGHT, radius),
  );
  return (
    <>
      <path className="pip" d={pips.slice(piece.hits).join('')} />
      {piece.hits > 0 && <path className="pip is-hit" d={pips.slice(0, piece.hits).join('')} />}
    </>
  );
}
