import { useState } from 'react';
import { count, type Entry, entryOf, type Position, TRACK_NAMES, type View, type World } from '../../../engine/app';
import { hasPart, summaryIn } from '../../../store/level';
import { Choice, Switch } from '../../kit/controls/Choice';
import { Dialog } from '../../kit/controls/Dialog';
import { capital } from '../../kit/controls/words';
import { Group, inBox, Pick, Stepper } from './controls';

export type EventCard = NonNullable<Position['event']>;
type Numbers = Exclude<World['event'], string>;

const MEALS = [0, 1, 2, 3, 'die'] as const;
const MOST = 9;

export function sayEvent(card: EventCard): string {
  if (typeof card === 'string') return entryOf('event', card)?.title ?? card;
  const { refugeeMoves, outbreak, eat, zeds = [], actions } = card;
  const parts = [
    refugeeMoves && count(refugeeMoves, 'Refugee Movement'),
    outbreak && outbreak !== 'none' && 'Outbreak check',
    eat && `Eat ${eat}`,
    zeds.length > 0 && `Zeds: ${[zeds].flat().map(capital).join(', ')}`,
    actions && count(actions, 'Action'),
  ];
  return parts.filter(Boolean).join(' · ') || 'A blank card';
}

/** An owner knows a card by its numbers, and some cards share a title. */
const withNumbers = (card: Entry) => ({
  ...card,
  summary: [card.summary, ...card.facts.map(([name, value]) => `${name}: ${value}`)].join(' · '),
});

function NumbersDialog({ view, onPick, onClose }: { view: View; onPick(card: Numbers): void; onClose(): void }) {
  const [card, setCard] = useState<Numbers>({ refugeeMoves: 0, outbreak: false, eat: 0, zeds: [], actions: 2 });
  const set = (fields: Partial<Numbers>) => setCard({ ...card, ...fields });
  return (
    <Dialog title="A card by its numbers" onClose={onClose}>
      {hasPart(view, 'refugees') && (
        <Stepper
          label="Refugee Movements"
          value={card.refugeeMoves}
          max={MOST}
          onChange={(refugeeMoves) => set({ refugeeMoves })}
        />
      )}
      {hasPart(view, 'infection') && (
        <Switch label="Outbreak check" on={card.outbreak} onChange={(outbreak) => set({ outbreak })} />
      )}
      {hasPart(view, 'supplies') && (
        <Choice<Numbers['eat']>
          legend="Eat"
          options={MEALS}
          value={card.eat}
          label={(eat) => capital(`${eat}`)}
          onChange={(eat) => set({ eat })}
        />
      )}
      <Group title="Zeds: tap the tracks in order">
        {[...view.tracks, 'story' as const].map((track) => (
          <button key={track} type="button" className="button" onClick={() => set({ zeds: [...card.zeds, track] })}>
            {track === 'story' ? 'Story track' : TRACK_NAMES[track]}
          </button>
        ))}
        <button type="button" className="button" onClick={() => set({ zeds: [] })}>
          None
        </button>
      </Group>
      <Stepper label="Actions" value={card.actions} max={MOST} onChange={(actions) => set({ actions })} />
      <p role="status">{sayEvent(card)}</p>
      <button
        type="button"
        className="button primary"
        onClick={() => {
          onClose();
          onPick(card);
        }}
      >
        Use this card
      </button>
    </Dialog>
  );
}

/** An Event card from the box, or one with no effect and any numbers. */
export function PickEvent({ view, onPick }: { view: View; onPick(card: EventCard): void }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Pick
        label="Pick a card"
        title="Event card"
        options={inBox('event', view).map((card) => withNumbers({ ...card, summary: summaryIn(view, card) }))}
        onPick={onPick}
      />
      <button type="button" className="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        By numbers
      </button>
      {open && <NumbersDialog view={view} onPick={onPick} onClose={() => setOpen(false)} />}
    </>
  );
}
