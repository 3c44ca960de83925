import { lazy, memo, Suspense } from 'react';
import { type CardRef, entryOf, type Offer, type View } from '../../../engine/app';
import { asideOf, useGame } from '../../../store/game';
import { summaryIn } from '../../../store/level';
import { selectCard } from '../../../store/orders';

const CardArt = lazy(() => import('../../kit/art/CardArt'));

interface HandProps {
  cards: CardRef[];
  summaries: View['summaries'];
  selected: CardRef | null;
  offers: Offer[];
}

export const Hand = memo(function Hand({ cards, summaries, selected, offers }: HandProps) {
  const aside = useGame(asideOf);
  return (
    <section className={cards.length > 0 ? 'hand' : 'hand empty'} aria-label="Hand">
      {cards.length === 0 && <p className="no-cards">No cards in hand</p>}
      {cards.map((card) => {
        const entry = entryOf(card.kind, card.id);
        const playable = offers.some((offer) => offer.card?.id === card.id && !offer.refusal);
        return (
          <button
            key={card.id}
            type="button"
            className={`hand-card ${card.kind} ${playable ? 'playable' : ''}`}
            aria-pressed={selected?.id === card.id}
            data-card={card.id}
            onClick={() => selectCard(card)}
          >
            <span className="hand-band">
              <Suspense>
                <CardArt card={card} />
              </Suspense>
              <span className="unseen">{card.kind === 'rumor' ? 'Rumor' : 'Keep'}</span>
            </span>{' '}
            <b>{entry?.title}</b>{' '}
            <small className="summary">
              {aside.includes(card.id) ? 'Put aside until the next round.' : summaryIn({ summaries }, card)}
            </small>
          </button>
        );
      })}
    </section>
  );
});
