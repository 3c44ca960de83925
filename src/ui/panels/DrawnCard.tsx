import { type EntryKind, entryOf, type GameEvent, TRACK_NAMES, type View } from '../../engine/app';
import { Icon } from '../art/Icon';
import { EventFaceUp } from './EventCard';

const DECK_ICONS: Partial<Record<EntryKind, string>> = {
  story: 'open-book',
  research: 'microscope',
  rumor: 'magnifying-glass',
};

/** A card or a rumor, turned face up over the board. */
export default function DrawnCard({ event, view }: { event: GameEvent & { type: 'card' }; view: View }) {
  const { deck, card, title, track } = event;
  if (deck === 'event') {
    return (
      view.event && (
        <div className="event-card drawn">
          <EventFaceUp event={view.event} />
        </div>
      )
    );
  }
  const entry = card ? entryOf(deck, card) : undefined;
  return (
    <div className={`drawn other-card ${deck}`}>
      <header>
        <span className="caption">{deck}</span>
        <Icon name={entry?.icon ?? DECK_ICONS[deck] ?? 'card-play'} size={72} />
        <h2 className="stencil">{title}</h2>
      </header>
      {track && <b>Story track: {TRACK_NAMES[track]}</b>}
      <p>{entry?.summary}</p>
    </div>
  );
}
