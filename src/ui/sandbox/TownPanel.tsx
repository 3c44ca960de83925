import { entryOf, PHASE_NAMES, type Position, type ResearchView, type View } from '../../engine/app';
import { liftStory } from '../../store/sandbox/edits';
import { editPosition, useSandbox } from '../../store/sandbox/sandbox';
import { Choice } from '../controls/Choice';
import { capital } from '../controls/words';
import { Group, inBox, Pick, Pile, Stepper, Toggle, toggled } from './controls';
import { PickEvent, sayEvent } from './PickEvent';
import { RumorPile } from './RumorPile';

const PHASES = ['prfn', 'action'] as const;
const ANTIDOTE = ['none', 'component', 'ready'] as const;
const TOTALS = [
  ['actions', 'Actions', 99],
  ['refugeeMoves', 'Refugee Movements', 99],
  ['supplies', 'Supplies', 20],
  ['ammo', 'Ammo', 20],
  ['infection', 'Infection', 13],
] as const;

const set = (fields: Position) => editPosition((position) => Object.assign(position, fields));

function StoryPile({ pile, level }: { pile: 'hand' | 'storyDiscard'; level: number }) {
  const cards = useSandbox(({ draft }) => draft.position[pile]) ?? [];
  const label = pile === 'hand' ? 'Keep card' : 'Story card';
  return (
    <>
      <Pile
        names={cards.map((id) => entryOf('story', id)?.title ?? id)}
        onRemove={(index) => set({ [pile]: cards.toSpliced(index, 1) })}
      />
      <Pick
        label={label}
        title={label}
        options={inBox('story', level, (card) => pile !== 'hand' || card.label === label)}
        onPick={(card) =>
          editPosition((position) => {
            liftStory(position, card);
            position[pile] = [...(position[pile] ?? []), card];
          })
        }
      />
    </>
  );
}

function Research({ research, level }: { research: ResearchView; level: number }) {
  const { current, parts, antidote } = research;
  const change = (fields: Position['research']) =>
    editPosition((position) => {
      position.research = { ...position.research, ...fields };
      position.research.deck &&= position.research.deck.filter((card) => card !== position.research?.current);
    });
  return (
    <>
      <Group title="Current Research">
        <Pick
          label={entryOf('research', current)?.title ?? current}
          title="Research card"
          options={inBox('research', level)}
          onPick={(card) => change({ current: card })}
        />
      </Group>
      <Group title="Super Weapon parts">
        {inBox('part', level).map(({ id, title }) => (
          <Toggle
            key={id}
            label={title}
            on={parts.includes(id)}
            onChange={(on) => change({ parts: toggled(parts, id, on) })}
          />
        ))}
      </Group>
      <Choice
        legend="Antidote"
        options={ANTIDOTE}
        value={antidote}
        label={capital}
        onChange={(stage) => change({ antidote: stage })}
      />
    </>
  );
}

/** All that lies face up beside the board. */
export function TownPanel({ view }: { view: View }) {
  const position = useSandbox(({ draft }) => draft.position);
  return (
    <>
      <Choice
        legend="Phase"
        options={PHASES}
        value={position.phase ?? 'action'}
        label={(phase) => PHASE_NAMES[phase]}
        onChange={(phase) => set({ phase })}
      />
      <div className="sandbox-group">
        {TOTALS.map(([key, label, max]) => (
          <Stepper
            key={key}
            label={label}
            value={position[key]}
            max={max}
            onChange={(value) => set({ [key]: value })}
          />
        ))}
      </div>
      <Group title="This round’s Event card">
        <Pile names={position.event ? [sayEvent(position.event)] : []} onRemove={() => set({ event: undefined })} />
        <PickEvent view={view} onPick={(event) => set({ event })} />
      </Group>
      <Group title="Hand">
        <StoryPile pile="hand" level={view.level} />
        <RumorPile where="hand" label="Secure rumor" kind="Secure" />
      </Group>
      <Group title="Used up">
        <StoryPile pile="storyDiscard" level={view.level} />
        <RumorPile where="box" label="Rumor" />
      </Group>
      {view.research && <Research research={view.research} level={view.level} />}
    </>
  );
}
