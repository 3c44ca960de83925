import { type CardRef, entryOf } from '../../../engine/app';
import { asideOf, takeUp, useGame } from '../../../store/game';
import { summaryIn } from '../../../store/level';
import { read } from '../../kit/reading';
import type { Situation } from '../situation';
import { Offers } from './Offers';
import { PutDown, Tool } from './parts';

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
