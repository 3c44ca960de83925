import { memo } from 'react';
import { type CardRef, count, entryOf, type Piece, placeName, type ResearchView, type View } from '../../../engine/app';
import { selectPiece } from '../../../store/orders';
import { Icon } from '../../kit/art/Icon';
import { lineOf } from '../../kit/pieces/kinds';
import { read } from '../../kit/reading';
import { lastingOf } from './lasting';

function TrainLine({ train }: { train: Piece }) {
  return (
    <button type="button" className={`train-line line-${lineOf(train)}`} onClick={() => selectPiece(train.id)}>
      <b>{train.name}</b>{' '}
      <span className={`side ${train.side}`} role="img" aria-label={`${train.side} side`}>
        {train.side === 'departure' ? 'Out' : 'In'}
        <span>bound</span>
      </span>{' '}
      <small>{placeName(train.at)}</small>
    </button>
  );
}

function ResearchLine({ research }: { research: ResearchView }) {
  const { current, target, supplyCost, cardsLeft, succeededThisRound, antidote } = research;
  const needs = `Next: roll ${target}+${supplyCost > 0 ? `, pay ${count(supplyCost, 'Supply', 'Supplies')}` : ''}`;
  const next = cardsLeft === 0 ? 'Research is complete' : succeededThisRound ? `${needs}, next round` : needs;
  return (
    <button type="button" className="research-line" onClick={() => read({ card: { kind: 'research', id: current } })}>
      <Icon name="microscope" size={24} />
      <span>
        <b>{entryOf('research', current)?.title}</b>{' '}
        <small>
          {next} · {cardsLeft} left
          {antidote !== 'none' && (antidote === 'ready' ? ' · Antidote ready' : ' · Antidote begun')}
        </small>
      </span>
    </button>
  );
}

function Lasting({ card, note }: { card: CardRef; note: string }) {
  const entry = entryOf(card.kind, card.id);
  return (
    <button type="button" className={card.kind} onClick={() => read({ card })}>
      {card.kind === 'part' && entry?.icon && <Icon name={entry.icon} size={20} />}
      <span>
        <b>{entry?.title}</b> <small className={card.kind === 'part' ? 'unseen' : undefined}>{note}</small>
      </span>
    </button>
  );
}

/** What lasts from round to round: the trains, Research, and cards that stay in effect. */
export default memo(function Status({ view }: { view: View }) {
  const { research } = view;
  const trains = view.pieces.filter(({ side }) => side);
  const lasting = lastingOf(view);
  if (!research && trains.length + lasting.length === 0) return null;
  return (
    <section className="status" aria-label="In play">
      {trains.length > 0 && (
        <div className="trains">
          {trains.map((train) => (
            <TrainLine key={train.id} train={train} />
          ))}
        </div>
      )}
      {research && <ResearchLine research={research} />}
      {lasting.length > 0 && (
        <div className="lasting">
          {lasting.map(([card, note]) => (
            <Lasting key={note + card.id} card={card} note={note} />
          ))}
        </div>
      )}
    </section>
  );
});
