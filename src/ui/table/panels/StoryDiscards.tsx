import { useState } from 'react';
import { type CardRef, entryOf } from '../../../engine/app';
import { useGame } from '../../../store/game';
import { summaryIn } from '../../../store/level';
import { Dialog } from '../../kit/controls/Dialog';
import { read } from '../../kit/reading';

/** Opens the Story discard pile, once it holds a card. */
export function StoryDiscards() {
  const view = useGame((game) => game.view);
  const [open, setOpen] = useState(false);
  if (!view?.storyDiscard.length) return null;
  const cards = view.storyDiscard.map((id): CardRef => ({ kind: 'story', id })).reverse();
  return (
    <>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        Story discards ({cards.length})
      </button>
      {open && (
        <Dialog title="Story discard pile" onClose={() => setOpen(false)}>
          <ol className="discards bare" aria-label="Latest first">
            {cards.map((card) => {
              const entry = entryOf(card.kind, card.id);
              return (
                <li key={card.id}>
                  <button type="button" onClick={() => read({ card })}>
                    <b>{entry?.title}</b> <span className="caption">{entry?.label}</span>{' '}
                    <small>{summaryIn(view, card)}</small>
                  </button>
                </li>
              );
            })}
          </ol>
        </Dialog>
      )}
    </>
  );
}
