import { useMemo } from 'react';
import {
  type Action,
  type Destination,
  destinationsOf,
  type Frame,
  type GameState,
  harmsOf,
  type NextMove,
  nextMoveOf,
  type Offer,
  offersOf,
  type Piece,
  type Preview,
  previewAction,
  sayStake,
  type UnitId,
  type Unspent,
  unspentOf,
  type View,
} from '../../engine/app';
import { type Orders, useOrders } from '../../store/orders';
import { hotseatPurses, signed } from '../../store/payers';
import type { Session } from '../../store/session';
import { moversIn } from '../../store/shortcuts';

/** The table, the order being given and the engine's answers about it, asked once for every panel. */
export interface Situation {
  state: GameState;
  names: string[];
  actor: number;
  view: View;
  frame: Frame | null;
  orders: Orders;
  piece: Piece | undefined;
  offers: Offer[];
  destinations: Destination[];
  preview: Preview | null;
  /** Of the Zed in hand. */
  nextMove: NextMove | null;
  /** In the PRFN phase, the few pieces that can move. */
  movers: UnitId[];
  /** Null unless the phase could be ended now. */
  unspent: Unspent | null;
}

/** Whether nothing would be lost by ending the phase. */
export const isSpent = ({ actions, free, movements }: Unspent) =>
  actions + movements === 0 && free.every(({ priced }) => priced);

/** The owners of the Heroes that the open question is about, or asks to choose among. */
export function askedSeats({ decision, pieces }: View): number[] {
  const asked = decision ? [...decision.heroes, ...decision.options.map(({ unit }) => unit)] : [];
  return pieces.flatMap(({ id, owner }) => (owner !== null && asked.includes(id) ? owner : []));
}

/** An answer to a decision describes itself. */
function previewOf(state: GameState, actor: number, view: View, action: Action): Preview {
  if (action.type !== 'choose') return previewAction(state, signed(action, { state, actor }));
  const option = view.decision?.options.find(({ id }) => id === action.option);
  return {
    title: option?.label ?? action.option,
    cost: '',
    purses: hotseatPurses(action, { state, actor }),
    gains: [],
    notes: [view.decision?.prompt ?? '', option?.detail ?? ''].filter(Boolean),
    harms: harmsOf(state, action).map(sayStake),
    warnings: [],
    path: [],
    combats: option?.combat ? [option.combat] : [],
  };
}

export function useSituation({ state, names, actor }: Session, view: View, frame: Frame | null): Situation {
  const orders = useOrders();
  const { passengers, pending } = orders;
  const playing = frame !== null;
  const piece = view.pieces.find(({ id }) => id === orders.piece);
  const mover = view.decision ? undefined : piece?.id;
  const offers = useMemo(() => (playing ? [] : offersOf(state)), [state, playing]);
  const destinations = useMemo(
    () => (mover ? destinationsOf(state, mover, passengers) : []),
    [state, mover, passengers],
  );
  const preview = useMemo(() => pending && previewOf(state, actor, view, pending), [state, view, pending, actor]);
  const nextMove = useMemo(() => (mover ? nextMoveOf(state, mover) : null), [state, mover]);
  const fleeing = !playing && view.phase === 'prfn';
  const movers = useMemo(() => (fleeing ? moversIn(state) : []), [state, fleeing]);
  const waiting = !playing && !view.decision && !view.ending;
  const unspent = useMemo(() => (waiting ? unspentOf(state) : null), [state, waiting]);
  return { state, names, actor, view, frame, orders, piece, offers, destinations, preview, nextMove, movers, unspent };
}
