import type { Piece } from '../../../engine/app';

export const isTrain = (piece: Piece) => piece.side !== null;
export const isPeople = (piece: Piece) => piece.role === 'refugees' || piece.role === 'villagers';
export const isZed = (piece: Piece) => piece.role === 'zed' || piece.role === 'super-zed' || piece.role === 'spreader';

/** How wide and high Refugees and Villagers stand. */
export const PEOPLE_SIZE = 36;

/** The letters on a train's cab. */
export const lineOf = (train: Piece) => (train.is.includes('bv') ? 'bv' : 'wh');
