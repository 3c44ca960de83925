import { count, entryOf, type Piece } from '../../../engine/app';
import { placeNote } from './parts';

const markersOf = ({ markers }: Piece) => markers.map((id) => entryOf('marker', id)?.title ?? id).join(', ');

/** What can set a piece apart, the plainest first. */
const FEATURES: ((piece: Piece) => string)[] = [
  ({ at }) => placeNote(at),
  (piece) => markersOf(piece) || 'unmarked',
  ({ hits }) => (hits > 0 ? count(hits, 'Hit') : 'unhurt'),
];

/** The fewest words that tell a piece from those of its name among `others`. Twins are numbered. */
export function marksOf(piece: Piece, others: Piece[]): string[] {
  let alike = others.filter(({ name }) => name === piece.name);
  const marks = FEATURES.flatMap((feature) => {
    const before = alike.length;
    alike = alike.filter((other) => feature(other) === feature(piece));
    return alike.length < before ? feature(piece) : [];
  });
  return alike.length > 1 ? [...marks, `no. ${alike.findIndex(({ id }) => id === piece.id) + 1}`] : marks;
}

/** A name that no piece among `others` shares. */
export const nameAmong = (piece: Piece, others: Piece[], name = piece.name) =>
  [name, ...marksOf(piece, others)].join(', ');
