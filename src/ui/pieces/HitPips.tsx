import type { Piece } from '../../engine';

const BAND = 36;
const FLIP_GAP = 2;

/** One pip for each Hit that the unit can take, with a gap where the counter flips. */
export function HitPips({ piece }: { piece: Piece }) {
  const [full, reduced] = piece.hitsPerSide;
  const count = full + reduced;
  const gap = full > 0 && reduced > 0 ? FLIP_GAP : 0;
  const step = Math.min(10, (BAND - gap) / count);
  const left = -(step * count + gap) / 2 + 1;
  return Array.from({ length: count }, (_, pip) => left + pip * step + (pip >= full ? gap : 0)).map((x, pip) => (
    <rect
      key={x}
      className={pip < piece.hits ? 'pip is-hit' : 'pip'}
      x={x}
      y={11}
      width={step - 2}
      height={7}
      rx={count > 4 ? 0.8 : 3.5}
    />
  ));
}
