import { type Action, type Purse, previewAction, type View } from '../engine/app';
import type { Session } from './session';

type Turn = Pick<Session, 'state' | 'actor'>;

const isHotseat = ({ state }: Turn) => state.world.setup.players > 1;

/** The action as the acting player's, where there is more than one. */
export function signed(action: Action, turn: Turn): Action {
  return isHotseat(turn) && action.type !== 'choose' ? { ...action, player: turn.actor, thenOwner: true } : action;
}

/** What an order or an answer would spend, where it matters whose it is. */
export const hotseatPurses = (action: Action, turn: Turn): Purse[] =>
  isHotseat(turn) ? previewAction(turn.state, signed(action, turn)).purses : [];

/** The pieces that an order is given to, or that an answer is about. */
export function piecesIn(action: Action, { pieces, decision }: View) {
  const picked = decision?.options.find(({ id }) => action.type === 'choose' && id === action.option);
  const ids = picked ? [picked.unit, ...(decision?.heroes ?? [])] : ['unit' in action && action.unit];
  return pieces.filter(({ id }) => ids.includes(id));
}

/** The players who would pay, though they neither act nor own the Hero. They have to agree. */
export function lendersOf(action: Action, purses: Purse[], view: View, actor: number): number[] {
  const bound = [actor, ...piecesIn(action, view).map(({ owner }) => owner)];
  return purses.flatMap((purse) => (purse.kind === 'player' && !bound.includes(purse.player) ? purse.player : []));
}
