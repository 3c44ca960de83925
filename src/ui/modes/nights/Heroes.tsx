import { entryOf, type View } from '../../../engine/app';
import { PieceFace } from '../../kit/pieces/PieceFace';

/** Who stands with the town tonight, and what each is good for. */
export function Heroes({ view }: { view: View }) {
  return (
    <ul className="bare briefing-heroes" aria-label="Heroes">
      {view.pieces
        .filter(({ role }) => role === 'hero')
        .map((piece) => (
          <li key={piece.id}>
            <PieceFace piece={piece} size={40} />
            <span>
              <b>{piece.name}.</b> {entryOf('unit', piece.is)?.summary}
            </span>
          </li>
        ))}
    </ul>
  );
}
