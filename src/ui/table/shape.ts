import type { View } from '../../engine/app';

/** The board's width over its height. */
export const shapeOf = ({ tracks }: View): number => 930 / (tracks.includes('tunnel') ? 786 : 680);
