import type { Piece } from '../../../engine/app';
import { disc } from '../art/shapes';
import { Badges } from './Badges';
import { lineOf } from './kinds';
import { Passengers } from './Passengers';

const BODIES = {
  departure: 'M-29-13H-10V-10H-12V-6H-2Q-2-10 1-10T4-6H10L8-13H18L16-6H19L30 2L22 10H-28V-10H-29Z',
  arrival: 'M-29-13H-10V-10H-12V-6H-4V-9H3V-6H9V-13H15V-6H19Q28-5 27 4L30 10H-28V-10H-29Z',
};
const WHEELS = [-20, -7, 3, 13].map((x, index) => disc(x, 10.5, index === 0 ? 4.6 : 3.6)).join('');

/** Centred on 0,0 and 58 wide. The outline is mirrored to face left; the lettering never is. */
export function Train({ piece, facing = 1 }: { piece: Piece; facing?: 1 | -1 }) {
  const side = piece.side ?? 'departure';
  const line = lineOf(piece);
  return (
    <g className={`train is-${side} line-${line}`}>
      <g transform={`scale(${facing} 1)`}>
        <path className="train-shadow" d={BODIES[side]} transform="translate(0 2.5)" />
        <path className="train-rim" d={BODIES[side] + WHEELS} />
        <path className="train-body" d={BODIES[side]} />
        <path className="train-cab" d="M-30-13H-7V-10H-8V8H-29V-10H-30Z" />
        {side === 'departure' ? (
          <path className="train-chevron" d="M19-2.5 24 2 19 6.5" />
        ) : (
          <circle className="train-lamp" cx={23} cy={-0.5} r={2.8} />
        )}
        <path className="train-wheels" d={WHEELS} />
      </g>
      <text className="train-letters notranslate" x={-18.5 * facing} y={2.6}>
        {line.toUpperCase()}
      </text>
      <text className="train-side notranslate" x={5.5 * facing} y={5.2}>
        {side === 'departure' ? 'OUT' : 'IN'}
      </text>
      <Passengers train={piece} facing={facing} />
      <Badges piece={piece} y={-17} />
    </g>
  );
}
