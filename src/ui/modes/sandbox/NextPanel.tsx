import type { ReactNode } from 'react';
import { type EntryKind, entryOf, type Position, TRACK_NAMES, type View, type World } from '../../../engine/app';
import { liftStory, putRumor } from '../../../store/sandbox/edits';
import { edit, editPosition, useSandbox } from '../../../store/sandbox/sandbox';
import { Dice } from '../../kit/controls/Dice';
import { Group, inBox, Pick, Pile } from './controls';
import { DealtDeck } from './night/DealtDeck';
import { PickEvent, sayEvent } from './PickEvent';

const FACES = [1, 2, 3, 4, 5, 6];

const titleOf = (kind: EntryKind) => (id: string) => entryOf(kind, id)?.title ?? id;
const set = (fields: Position) => editPosition((position) => Object.assign(position, fields));

function NextDice({ dice }: { dice: number[] }) {
  const setDice = (next: number[]) => edit((draft) => Object.assign(draft, { dice: next }));
  return (
    <Group title="Next dice">
      <div className="dice-pad wide">
        {FACES.map((face) => (
          <button
            key={face}
            type="button"
            className="button"
            aria-label={`Add a ${face}`}
            onClick={() => setDice([...dice, face])}
          >
            <Dice dice={[face]} size={26} />
          </button>
        ))}
      </div>
      <p className="wide" role="status">
        {dice.length > 0 && <b>{dice.join(', ')}, then </b>}
        {dice.length > 0 ? 'random dice.' : 'All dice are random. Tap the faces that you want, in order.'}
      </p>
      {dice.length > 0 && (
        <button type="button" className="button" onClick={() => setDice(dice.slice(0, -1))}>
          Take back the last die
        </button>
      )}
    </Group>
  );
}

interface DeckProps<Card> {
  title: string;
  cards?: Card[];
  say(card: Card): string;
  onChange(cards: Card[]): void;
  /** The ways to add a card. */
  children: ReactNode;
}

function Deck<Card>({ title, cards = [], say, onChange, children }: DeckProps<Card>) {
  return (
    <Group title={title}>
      <Pile
        names={cards.map(say)}
        onRemove={(index) => onChange(cards.toSpliced(index, 1))}
        onLift={(index) => onChange([...cards.slice(index, index + 1), ...cards.toSpliced(index, 1)])}
      />
      {children}
    </Group>
  );
}

/** All that lies face down: the coming dice and cards, the first on top. */
export function NextPanel({ view, world }: { view: View; world: World }) {
  const { draft } = useSandbox();
  const { deck, events = [], stories = [], rumorStack, research } = draft.position;
  const { tracks } = view;
  const addStory = (card: (typeof stories)[number]) =>
    editPosition((position) => {
      if (typeof card === 'string') liftStory(position, card);
      position.stories = [...(position.stories ?? []), card];
    });
  const researchDeck = world.research?.deck ?? [];
  const setResearchDeck = (cards: string[]) => set({ research: { ...research, deck: cards } });
  return (
    <>
      <NextDice dice={draft.dice} />
      {deck ? (
        <DealtDeck deck={deck} />
      ) : (
        <Deck
          title="Next Events, then blank ones"
          cards={events}
          say={sayEvent}
          onChange={(cards) => set({ events: cards })}
        >
          <PickEvent view={view} onPick={(card) => set({ events: [...events, card] })} />
        </Deck>
      )}
      <Deck
        title="Next Story cards"
        cards={stories}
        say={(card) => (typeof card === 'string' ? titleOf('story')(card) : `${TRACK_NAMES[card.track]}, no effect`)}
        onChange={(cards) => set({ stories: cards })}
      >
        <Pick label="Pick a card" title="Story card" options={inBox('story', view)} onPick={addStory} />
        <Pick
          label="Just a track"
          title="Story track"
          options={tracks.map((id) => ({ id, title: TRACK_NAMES[id] }))}
          onPick={(id) => {
            for (const track of tracks) if (track === id) addStory({ track });
          }}
        />
      </Deck>
      {view.modules.includes('rumors') && (
        <Deck
          title="Next rumors"
          cards={rumorStack}
          say={titleOf('rumor')}
          onChange={(cards) => set({ rumorStack: cards })}
        >
          <Pick
            label="Pick a rumor"
            title="Rumor"
            options={inBox('rumor', view)}
            onPick={(rumor) =>
              editPosition((position) => {
                putRumor(position, rumor, null);
                position.rumorStack = [...(position.rumorStack ?? []), rumor];
              })
            }
          />
        </Deck>
      )}
      {view.research && (
        <Deck title="Research deck" cards={researchDeck} say={titleOf('research')} onChange={setResearchDeck}>
          <Pick
            label="Put a card on top"
            title="Research card"
            options={inBox('research', view, ({ id }) => id !== view.research?.current)}
            onPick={(card) => setResearchDeck([card, ...researchDeck.filter((other) => other !== card)])}
          />
        </Deck>
      )}
    </>
  );
}
