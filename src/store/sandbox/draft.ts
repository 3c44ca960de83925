import type { Night } from '../../campaign/nights/night';
import {
  createGame,
  type GameState,
  ImpossiblePosition,
  type Mission,
  type PlacedUnit,
  type Position,
  type Setup,
  scenarioGame,
  scenarioOf,
  type UnitId,
} from '../../engine/app';

/** The position on the sandbox's table: a scenario without a script. */
export interface Draft {
  title: string;
  setup: Setup;
  position: Position;
  dice: number[];
  mission?: Mission;
  /** The words of a Night. With them, a draft has a mission and a dealt deck. */
  night?: Pick<Night, 'idea' | 'briefing' | 'won' | 'lost'>;
  aside?: Aside;
}

/** What a switch has taken off the table, until it is switched back. It is no part of a scenario file. */
export interface Aside extends Pick<Position, 'rumors' | 'rumorStack' | 'rumorPool' | 'faceDown' | 'research'> {
  trains?: Position['units'];
  /** The train that each Refugees unit was aboard. */
  riders?: Record<UnitId, UnitId>;
  /** Each patient's Hits before its coma. */
  hits?: Record<UnitId, number>;
}

/** More dice than a night rolls, and more cards than a deck holds. */
export const MAX_PILE = 1000;

export const TRAINS = ['wh-cargo', 'express-bv'];

export const trainsInTown = (): Record<UnitId, PlacedUnit> =>
  Object.fromEntries(TRAINS.map((id) => [id, { at: 'center' }]));

export const emptyDraft = (setup: Setup): Draft => ({
  title: 'My position',
  setup,
  position: {
    actions: 3,
    units: setup.modules.includes('trains') ? trainsInTown() : {},
  },
  dice: [],
});

/** A new game where it first waits, without its decks, so that the next cards are the owner's to pick. */
export function openingDraft(setup: Setup): Draft {
  const { units, markers, rumors, supplies, ammo } = scenarioOf(createGame(setup)).position;
  return { ...emptyDraft(setup), position: { actions: 3, supplies, ammo, units, markers, rumors } };
}

/** The game that a draft starts, or why there can be none. */
export function gameOf(draft: Pick<Draft, 'setup'> & Partial<Draft>): { state: GameState } | { problem: string } {
  try {
    return { state: scenarioGame(draft) };
  } catch (error) {
    if (error instanceof ImpossiblePosition) return { problem: error.message };
    throw error;
  }
}

const DICE_FOR_A_NIGHT = 5000;

/** Of the dice still to come in a game, those that somebody chose. */
export const chosenDice = (dice: number[]) => (dice.length > MAX_PILE ? dice.slice(0, -DICE_FOR_A_NIGHT) : dice);

/** Rolls all the dice beforehand. The seed is then left to the bags alone, so a record of the dice replays exactly. */
export const withRandomDice = (draft: Draft): Draft => ({
  ...draft,
  dice: [...draft.dice, ...Array.from({ length: DICE_FOR_A_NIGHT }, () => 1 + Math.floor(Math.random() * 6))],
});

/** A position copied from a game, with its next Story cards and its face-down rumors left to the seed again. */
export function withUnknownSecrets({ stories, rumorStack, rumorPool, ...position }: Position): Position {
  if (!position.rumors) return position;
  const all = Object.entries(position.rumors);
  const hidden = all.filter(([, where]) => where.startsWith('hidden:'));
  return {
    ...position,
    rumors: Object.fromEntries(all.filter((rumor) => !hidden.includes(rumor))),
    faceDown: [...(position.faceDown ?? []), ...hidden.map(([, where]) => where.slice('hidden:'.length))],
    ...(rumorPool && { rumorPool: [...new Set([...rumorPool, ...hidden.map(([id]) => id)])].sort() }),
  };
}

export const FIRST_WORDS = {
  briefing: '',
  won: 'The town asked much of this night, and got it.',
  lost: 'This night got the better of the town.',
};
