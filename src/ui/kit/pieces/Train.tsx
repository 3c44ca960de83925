import type { Piece } from '../../../engine/app';
import { disc } from '../art/shapes';
import { Badges } from './Badges';
import { lineOf } from './kinds';
import { Passengers } from './Passengers';

const BOILERS = {
  departure: 'M6-6h4q0-4 3-4t3 4h4l-2-9h10l-2 9h3L38 2 31 10H6Z',
  arrival: 'M6-6h5v-3h6v3h4v-8h6v8h2q8 1 7 10l2 6H6Z',
};
const CAB = 'M-14-15H9v3H7V9H-12V-12h-2Z';
const WAGON = 'M-38-3H-15V4h3v3h-3V9H-37Z';
const WHEELS = [-32, -21, -3, 13, 24].map((x) => disc(x, 10.5, x === -3 ? 4.4 : 3.2)).join('');

/** A locomotive and its wagon, centred on 0,0 and 76 wide. It is mirrored to face left; the lettering never is. */
export function Train({ piece, facing = 1 }: { piece: Piece; facing?: 1 | -1 }) {
  const side = piece.side ?? 'departure';
  const line = lineOf(piece);
  const mirror = `scale(${facing} 1)`;
  const outline = BOILERS[side] + CAB + WAGON + WHEELS;
  return (
    <g className={`train is-${side} line-${line}`}>
      <g transform={mirror}>
        <path className="train-edge" d={outline} />
        <path className="train-rim" d={outline} />
      </g>
      <Passengers train={piece} facing={facing} />
      <g transform={mirror}>
        <path className="train-body" d={BOILERS[side]} />
        <path className="train-cab" d={CAB + WAGON} />
        <path className="train-slats" d="M-35 1h17M-35 4.5h17" />
        <path className="train-wheels" d={WHEELS} />
      </g>
      <text className="train-letters notranslate" x={-2.5 * facing} y={1}>
        {line.toUpperCase()}
      </text>
      <text className="train-side notranslate" x={20 * facing} y={5}>
        {side === 'departure' ? 'OUT' : 'IN'}
      </text>
      <Badges piece={piece} x={34 * facing} y={-12} />
    </g>
  );
}
