import { createContext, use } from 'react';
import type { Piece } from '../../../engine/app';
import { Figure } from './Figure';

/** Who rides each train, by the train's kind, which its preview shares. */
export const Aboard = createContext<Record<string, Piece[]>>({});

/** A passenger's size, and where its feet are, measured from the middle of the train. */
export const SEAT = { size: 25, y: -1 };
export const seatX = (seat: number, facing: 1 | -1) => facing * (seat * 13 - 28);

/** Their figures, in the wagon. Those who have boarded for good sit first. */
export function Passengers({ train, facing }: { train: Piece; facing: 1 | -1 }) {
  return use(Aboard)
    [train.is]?.toSorted((a, b) => Number(!a.aboard) - Number(!b.aboard))
    .map((piece, seat) => (
      <g key={piece.id} className="passenger">
        <Figure piece={piece} x={seatX(seat, facing)} {...SEAT} />
      </g>
    ));
}
