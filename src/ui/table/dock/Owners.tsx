import type { Piece } from '../../../engine/app';
import { PlayerName } from '../../kit/controls/PlayerName';

/** Whose Hero a piece is. */
export function Owner({ piece: { owner }, names }: { piece: Piece; names: string[] }) {
  return owner !== null && <PlayerName seat={owner} name={names[owner] ?? ''} />;
}

export function Belongs({ piece, names }: { piece: Piece; names: string[] }) {
  return (
    <>
      {piece.name} belongs to <Owner piece={piece} names={names} />
    </>
  );
}
