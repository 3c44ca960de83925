import { useDeferredValue } from 'react';
import type { Piece } from '../../../engine/app';
import { Figure } from './Figure';
import { isPeople, isTrain, PEOPLE_SIZE } from './kinds';
import { Standee } from './Standee';
import { Train } from './Train';
import './pieces.css';

/** Any piece, centred on 0,0, for use inside an SVG. */
export function PieceArt({ piece, facing }: { piece: Piece; facing?: 1 | -1 }) {
  if (isTrain(piece)) return <Train piece={piece} facing={facing} />;
  if (!isPeople(piece)) return <Standee piece={piece} facing={facing} />;
  const walksRight = piece.role === 'refugees' && !piece.aboard && facing === 1;
  return <Figure piece={piece} size={PEOPLE_SIZE} y={PEOPLE_SIZE / 2} mirrored={walksRight} />;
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
  const square = isPeople(piece) ? '-18 -18 36 36' : '-29 -29 58 58';
  return (
    <svg
      className="piece-face"
      width={train ? size * 1.5 : size}
      height={size}
      viewBox={train ? '-40.5 -27 81 54' : square}
      aria-hidden="true"
      data-behind={!drawn || undefined}
    >
      {drawn && <PieceArt piece={piece} />}
    </svg>
  );
}
