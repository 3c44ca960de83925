import type { Feature, View } from '../engine/app';

/** Whether a game's level uses a part of the game. What needs no part is in every game. */
export const hasPart = ({ lacks }: Pick<View, 'lacks'>, needs?: Feature) => !needs || !lacks.includes(needs);
