import { type Aim, type DeckSlot, type GameState, scenarioGame } from '../../engine/app';
import { startSaved } from '../nights';
import { type Draft, randomSeed } from './draft';
import { writePosition } from './scenario-file';

const FIRST_DECK = [1, 2, 2, 3, 3];
const FIRST_WORDS = {
  briefing: '',
  won: 'The town asked much of this night, and got it.',
  lost: 'This night got the better of the town.',
};

export function makeNight(draft: Draft) {
  const { events, deck = FIRST_DECK, ...position } = draft.position;
  draft.position = { ...position, deck };
  draft.mission ??= { goals: [{ is: 'dawn' }] };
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

/** One try at a Night. Its dice come from the seed, whatever the sandbox has fixed. */
export const tryOf = ({ setup, position, mission }: Draft, seed: number): GameState =>
  scenarioGame({ setup: { ...setup, seed }, position, mission });

/** Puts a new try on the table, as a saved game under the Night's title. */
export function startNight(draft: Draft) {
  const { won, lost, briefing } = draft.night ?? FIRST_WORDS;
  startSaved(tryOf(draft, randomSeed()), draft.title, [], { won, lost, briefing });
}

export const writeNight = (draft: Draft) => writePosition({ ...draft, dice: [] });
