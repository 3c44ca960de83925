import { count, type DeckSlot, entryOf } from '../../../../engine/app';
import { withCard } from '../../../../store/sandbox/night';
import { editPosition } from '../../../../store/sandbox/sandbox';
import { roman } from '../../../kit/controls/words';
import { Group, Pile, Stepper, Toggle } from '../controls';

const ACTS = [1, 2, 3, 4];

const setDeck = (deck: DeckSlot[]) => editPosition((position) => Object.assign(position, { deck }));

/** How many real cards of each Act the seed deals. The engine says when an Act has run out. */
export function DealtDeck({ deck }: { deck: DeckSlot[] }) {
  const change = (slot: number | 'finale', more: boolean) =>
    setDeck(more ? withCard(deck, slot) : deck.toSpliced(deck.lastIndexOf(slot), 1));
  const fixed = deck.filter((slot) => typeof slot === 'string' && slot !== 'finale').map(String);
  return (
    <Group title={`Event deck: ${count(deck.length + 1, 'Event')}, with this round’s`}>
      {ACTS.map((act) => {
        const cards = deck.filter((slot) => slot === act).length;
        return (
          <Stepper
            key={act}
            label={`Act ${roman(act)}`}
            value={cards}
            max={Infinity}
            onChange={(next) => change(act, next > cards)}
          />
        );
      })}
      <Pile
        names={fixed.map((card) => entryOf('event', card)?.title ?? `Any ${card} card`)}
        onRemove={(index) => setDeck(deck.toSpliced(deck.indexOf(fixed[index] ?? ''), 1))}
      />
      <Toggle label="End with a finale" on={deck.includes('finale')} onChange={(on) => change('finale', on)} />
    </Group>
  );
}
