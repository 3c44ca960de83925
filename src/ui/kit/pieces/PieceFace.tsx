import { useDeferredValue } from 'react';
import type { Piece } from '../../../engine/app';
import { Counter } from './Counter';
import { isPeople, isTrain } from './kinds';
import { People } from './People';
import { Train } from './Train';
import './pieces.css';

/** Any piece, centred on 0,0, for use inside an SVG. */
export function PieceArt({ piece, facing }: { piece: Piece; facing?: 1 | -1 }) {
  if (isTrain(piece)) return <Train piece={piece} facing={facing} />;
  return isPeople(piece) ? <People piece={piece} /> : <Counter piece={piece} />;
}

interface PieceFaceProps {
  piece: Piece;
  size: number;
  /** It takes its room at once and is drawn a frame later, so that a list of pieces does not hold up a tap. */
  trailing?: boolean;
}

/** A piece on its own, `size` pixels high and as wide; a train is half as wide again. Decorative: name it beside. */
export function PieceFace({ piece, size, trailing }: PieceFaceProps) {
  const drawn = useDeferredValue(true, trailing ? false : undefined);
  const train = isTrain(piece);
  const square = isPeople(piece) ? '-16 -16 32 32' : '-22.5 -21 45 45';
  return (
    <svg
      className="piece-face"
      width={train ? size * 1.5 : size}
      height={size}
      viewBox={train ? '-33 -21 66 44' : square}
      aria-hidden="true"
      data-behind={!drawn || undefined}
    >
      {drawn && <PieceArt piece={piece} />}
    </svg>
  );
}
