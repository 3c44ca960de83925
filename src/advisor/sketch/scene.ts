import type { Offer } from './draft';
import type { Lane } from './lane';
import type { Site } from './map';
import type { Sketch } from './sketch';

/** What the steps of one position are drawn from. */
export interface Scene {
  sketch: Sketch;
  lanes: readonly Lane[];
  offer: Offer;
  /** Even the moves that lead nowhere, and the attacks that are hopeless. */
  all: boolean;
}

/** An attack must be this likely to win, unless the Zeds are at the gates. */
export const leastOdds = ({ all }: Scene, { spot }: Site): number => (all ? 0 : spot <= 1 ? 0.15 : 0.5);

/** Named, paying whoever stands there, or at the brink of a closed space. */
export const isOfNote = ({ sketch, all }: Scene, lane: Lane, { named, place, spot }: Site): boolean =>
  all || named || (lane.closed & (2 << spot)) !== 0 || sketch.outlook.lore.boons.some(({ at }) => at === place);
