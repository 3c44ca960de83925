import { count, entryOf, type Place, placeName, type View } from '../../../engine/app';
import { selectPiece } from '../../../store/orders';
import { capital, gainText } from '../../kit/controls/words';
import { RumorToken } from '../../kit/pieces/RumorToken';
import { read } from '../../kit/reading';
import { Chip, PutDown } from './parts';

const MOST_IN_A_ROW = 3;

/** All that is on a place, at full size. */
export default function PlaceContents({ place, view }: { place: Place; view: View }) {
  const space = view.spaces.find(({ id }) => id === place);
  const pieces = view.pieces.filter(({ at }) => at === place);
  const facts = [
    space?.station && `Station: ${gainText(space.station)}`,
    ...(space?.markers ?? []).map((marker) => entryOf('marker', marker)?.title ?? capital(marker)),
    space?.hiddenRumor && 'A face-down rumor',
  ].filter(Boolean);
  return (
    <div className="dock-row">
      <div className="badge">
        <div>
          <h2 className="big-label has-number">{placeName(place)}</h2>
          <p>{facts.join(' · ') || (pieces.length === 0 ? 'Nobody is here' : count(pieces.length, 'piece'))}</p>
        </div>
      </div>
      <div className={pieces.length > MOST_IN_A_ROW ? 'tray' : 'tools'}>
        {pieces.map((piece) => (
          <Chip
            key={piece.id}
            piece={piece}
            label={piece.name}
            data-unit={piece.id}
            onClick={() => selectPiece(piece.id)}
          />
        ))}
        {space?.locations.map((id) => (
          <Chip
            key={id}
            label={entryOf('rumor', id)?.title ?? id}
            onClick={() => read({ card: { kind: 'rumor', id } })}
          >
            <RumorToken rumor={id} size={30} />
          </Chip>
        ))}
      </div>
      <PutDown />
    </div>
  );
}
