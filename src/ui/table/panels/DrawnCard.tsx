import { type GameEvent, TRACK_NAMES, type View } from '../../../engine/app';
import { summaryIn } from '../../../store/level';
import CardArt from '../../kit/art/CardArt';
import { EventFaceUp } from './EventCard';
import './drawn.css';

/** A card or a rumor, turned face up over the board. */
export default function DrawnCard({ event, view }: { event: GameEvent & { type: 'card' }; view: View }) {
  const { deck, card, title, track } = event;
  if (deck === 'event') {
    return (
      view.event && (
        <div className="event-card drawn">
          <EventFaceUp event={view.event} phases={view.phases} />
        </div>
      )
    );
  }
  const rumor = deck === 'rumor';
  return (
    <>
      {rumor && (
        <div className="rumor-light">
          <i className="rumor-rays" />
          <b className="rumor-back">?</b>
        </div>
      )}
      <div className={`drawn other-card ${deck}`}>
        <span className="caption">{rumor ? 'The rumor is true' : deck}</span>
        <CardArt card={{ kind: deck, id: card ?? '' }} />
        <h2 className="stencil">{title}</h2>
        {track && <b>It picks the {TRACK_NAMES[track]} as the Story track</b>}
        <p>{card && summaryIn(view, { kind: deck, id: card })}</p>
      </div>
    </>
  );
}
