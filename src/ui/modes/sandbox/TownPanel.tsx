import { entryOf, type Feature, PHASE_NAMES, type Position, type ResearchView, type View } from '../../../engine/app';
import { hasPart } from '../../../store/level';
import { liftStory } from '../../../store/sandbox/edits';
import { editPosition, useSandbox } from '../../../store/sandbox/sandbox';
import { Choice } from '../../kit/controls/Choice';
import { capital } from '../../kit/controls/words';
import { Group, inBox, Pick, Pile, Stepper, Toggle, toggled } from './controls';
import { PickEvent, sayEvent } from './PickEvent';
import { RumorPile } from './RumorPile';

const PHASES = ['prfn', 'action'] as const;
const ANTIDOTE = ['none', 'component', 'ready'] as const;
const TOTALS: [
  key: 'actions' | 'refugeeMoves' | 'supplies' | 'ammo' | 'infection',
  string,
  max: number,
  needs?: Feature,
][] = [
  ['actions', 'Actions', 99],
  ['refugeeMoves', 'Refugee Movements', 99, 'refugees'],
  ['supplies', 'Supplies', 20, 'supplies'],
  ['ammo', 'Ammo', 20],
  ['infection', 'Infection', 13, 'infection'],
];

const set = (fields: Position) => editPosition((position) => Object.assign(position, fields));

function StoryPile({ pile, view }: { pile: 'hand' | 'storyDiscard'; view: View }) {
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
        options={inBox('story', view, (card) => pile !== 'hand' || !!card.keep)}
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

function Research({ research, view }: { research: ResearchView; view: View }) {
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
          options={inBox('research', view)}
          onPick={(card) => change({ current: card })}
        />
      </Group>
      <Group title="Super Weapon parts">
        {inBox('part', view).map(({ id, title }) => (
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
      {PHASES.every((phase) => view.phases.includes(phase)) && (
        <Choice
          legend="Phase"
          options={PHASES}
          value={position.phase ?? 'action'}
          label={(phase) => PHASE_NAMES[phase]}
          onChange={(phase) => set({ phase })}
        />
      )}
      <div className="sandbox-group">
        {TOTALS.filter(([, , , needs]) => hasPart(view, needs)).map(([key, label, max]) => (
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
        <StoryPile pile="hand" view={view} />
        <RumorPile where="hand" label="Secure rumor" kind="secure" />
      </Group>
      <Group title="Used up">
        <StoryPile pile="storyDiscard" view={view} />
        <RumorPile where="box" label="Rumor" />
      </Group>
      {view.research && <Research research={view.research} view={view} />}
    </>
  );
}
