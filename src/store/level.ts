import { type CardRef, entryOf, type Feature, type View } from '../engine/app';

/** Whether a game's level uses a part of the game. What needs no part is in every game. */
export const hasPart = ({ lacks }: Pick<View, 'lacks'>, needs?: Feature) => !needs || !lacks.includes(needs);

/** What a card does at a game's level, in a line. */
export const summaryIn = ({ summaries }: Pick<View, 'summaries'>, { kind, id }: CardRef) =>
  summaries[id] ?? entryOf(kind, id)?.summary ?? '';
