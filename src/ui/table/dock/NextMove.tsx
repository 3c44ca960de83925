import { list, type NextMove, placeName, sayStake, type View } from '../../../engine/app';
import { Cautions } from './Stakes';

const MOST_HARMS = 2;

/** What the Zed in hand would meet, if its track moved with the table as it stands. */
export function NextMoveNote({ move: { to, harms }, view }: { move: NextMove; view: View }) {
  const there = view.pieces.filter(({ at }) => at === to).map(({ name }) => name);
  return (
    <ul className="dock-text bare">
      <li>
        {to
          ? `Next move: ${placeName(to)}, ${there.length > 0 ? `to meet ${list(there)}` : 'where nobody stands'}.`
          : 'As things stand, it cannot move.'}
        {harms.length > 0 && ' When this track moves:'}
      </li>
      <Cautions lines={harms.slice(0, MOST_HARMS).map(sayStake)} look="harm" />
    </ul>
  );
}
