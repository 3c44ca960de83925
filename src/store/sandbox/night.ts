import type { Aim, DeckSlot, Mission } from '../../engine/app';
import type { OwnNight } from '../modes/own-night';
import { type Draft, FIRST_WORDS, withUnknownSecrets } from './draft';
import { writePosition } from './scenario-file';

const FIRST_DECK = [1, 2, 2, 3, 3];
const FIRST_MISSION: Mission = { goals: [{ is: 'dawn' }] };

export function makeNight(draft: Draft) {
  // Only a copied game lists its discards and its stack. In any other, an author has named the face-down rumors.
  const isCopy = draft.position.storyDiscard && draft.position.rumorStack;
  const {
    events,
    stories,
    rumorStack,
    deck = FIRST_DECK,
    ...position
  } = isCopy ? withUnknownSecrets(draft.position) : draft.position;
  draft.position = { ...position, deck };
  draft.mission ??= structuredClone(FIRST_MISSION);
  draft.night = FIRST_WORDS;
}

export function unmakeNight(draft: Draft) {
  delete draft.night;
  delete draft.mission;
  delete draft.position.deck;
}

/** Null takes the goal away. */
export function setAim({ mission }: Draft, list: 'goals' | 'sideGoals', index: number, aim: Aim | null) {
  if (mission) mission[list] = (mission[list] ?? []).toSpliced(index, 1, ...(aim ? [aim] : []));
}

/** One more card of an Act goes before those of later Acts, and a finale goes last. */
export function withCard(deck: DeckSlot[], slot: number | 'finale'): DeckSlot[] {
  const isLater = (other: DeckSlot) => other === 'finale' || Number(other) > Number(slot);
  const later = deck.findIndex(isLater);
  return deck.toSpliced(later < 0 ? deck.length : later, 0, slot);
}

export const originOf = ({
  title,
  setup,
  position,
  mission = FIRST_MISSION,
  night = FIRST_WORDS,
}: Draft): OwnNight => ({
  mode: 'own-night',
  title,
  setup,
  position,
  mission,
  night,
});

export const writeNight = (draft: Draft) => writePosition({ ...draft, dice: [] });
