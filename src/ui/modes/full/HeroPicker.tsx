import { type ReactNode, useState } from 'react';
import { type Entry, entryOf } from '../../../engine/app';
import { Icon } from '../../kit/art/Icon';
import Portrait from '../../kit/art/Portrait';
import { Choice } from '../../kit/controls/Choice';
import { PlayerName } from '../../kit/controls/PlayerName';
import { read } from '../../kit/reading';
import { type Form, type Pick, unitsOf } from './setup-form';

interface GroupProps {
  title: string;
  entries: Entry[];
  picks: Pick[];
  onPick(id: string): void;
  /** Given where it matters who holds which place. */
  badge?(place: number): ReactNode;
}

function Group({ title, entries, picks, onPick, badge }: GroupProps) {
  const chosen = picks.filter(Boolean).length;
  const isFixed = entries.length <= picks.length;
  const canPick = !isFixed || badge !== undefined;
  const about = (id: string) => read({ card: { kind: 'unit', id } });
  return (
    <fieldset className="heroes">
      <legend className="caption">
        {title}: {isFixed ? 'the fixed team of this level' : `${chosen} chosen, ${picks.length - chosen} at random`}
      </legend>
      {entries.map(({ id, role, title: name, summary, icon = 'person' }) => (
        <div key={id} className={`hero ${role}`}>
          <button
            type="button"
            className="button"
            aria-pressed={canPick ? picks.includes(id) : undefined}
            onClick={() => (canPick ? onPick : about)(id)}
          >
            <Portrait of={{ is: id, icon }} />
            <span>
              {name} <small>{summary}</small>
            </span>
            {picks.includes(id) && badge?.(picks.indexOf(id))}
          </button>
          <button type="button" className="close" aria-label={`Read about ${name}`} onClick={() => about(id)}>
            <Icon name="magnifying-glass" size={18} />
          </button>
        </div>
      ))}
    </fieldset>
  );
}

export function HeroPicker({ form, onChange }: { form: Form; onChange(fields: Partial<Form>): void }) {
  const { players, names, heroes, heroic } = form;
  const [picking, setPicking] = useState(Math.max(0, heroes.indexOf(null)));
  const hotseat = players > 1;
  const owner = (place: number) =>
    hotseat && place < players && <PlayerName seat={place} name={names[place]?.trim() || `Player ${place + 1}`} />;

  /** A tap on a picked Hero frees its place, and one on any other fills the place that is picking. */
  function pick(id: string) {
    const held = heroes.indexOf(id);
    const picks = held < 0 ? heroes.with(picking, id) : heroes.with(held, null);
    const open = held < 0 ? picks.indexOf(null) : held;
    onChange({ heroes: picks });
    // Solo, with every place taken, a new pick replaces the earliest.
    setPicking(open >= 0 ? open : hotseat ? picking : (picking + 1) % picks.length);
  }

  return (
    <div className="sheet">
      {hotseat && (
        <div className="pickers">
          <Choice
            legend="Pick a Hero for"
            options={[...heroes.keys()]}
            value={picking}
            onChange={setPicking}
            label={(place) => (
              <>
                {owner(place) || 'Everyone'} <small>{entryOf('unit', heroes[place] ?? '')?.title ?? 'At random'}</small>
              </>
            )}
          />
        </div>
      )}
      <Group
        title="Heroes"
        entries={unitsOf('hero', form)}
        picks={heroes}
        onPick={pick}
        badge={hotseat ? owner : undefined}
      />
      <Group
        title="Heroic Civilians"
        entries={unitsOf('heroic', form)}
        picks={[heroic]}
        onPick={(id) => onChange({ heroic: id === heroic ? null : id })}
      />
    </div>
  );
}
