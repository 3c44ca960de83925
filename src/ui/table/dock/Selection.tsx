import { type CardRef, count, entryOf, type Place, placeName, type View } from '../../../engine/app';
import { asideOf, takeUp, useGame } from '../../../store/game';
import { summaryIn } from '../../../store/level';
import { selectPiece } from '../../../store/orders';
import { capital, gainText } from '../../kit/controls/words';
import { RumorToken } from '../../kit/pieces/RumorToken';
import { read } from '../../kit/reading';
import type { Situation } from '../situation';
import { Offers } from './Offers';
import { Chip, PutDown, Tool } from './parts';

export function CardOrders({ card, situation: { offers, view } }: { card: CardRef; situation: Situation }) {
  const entry = entryOf(card.kind, card.id);
  const aside = useGame(asideOf);
  return (
    <div className="dock-row">
      <div className="dock-text">
        <h2 className="big-label">{entry?.title}</h2>
        <p>{summaryIn(view, card)}</p>
      </div>
      <div className="tools">
        <Offers offers={offers.filter((offer) => offer.card?.id === card.id)} view={view} />
        {aside.includes(card.id) && (
          <Tool icon="card-play" label="Take up" note="ask me again" onClick={() => takeUp(card.id)} />
        )}
        <Tool icon="open-book" label="Read" onClick={() => read({ card })} />
      </div>
      <PutDown />
    </div>
  );
}

const MOST_IN_A_ROW = 3;

/** All that is on a place, at full size. */
export function PlaceContents({ place, view }: { place: Place; view: View }) {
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
