import { useMemo } from 'react';
import {
  type Action,
  type Destination,
  destinationsOf,
  type GameState,
  legalActions,
  type Offer,
  offersOf,
  type Piece,
  type Preview,
  previewAction,
  type UnitId,
  type View,
} from '../../engine';
import type { Frame } from '../../store/log';
import { type Orders, signed, useOrders } from '../../store/orders';
import type { Session } from '../../store/session';

/** The table, the order being given and the engine's answers about it, asked once for every panel. */
export interface Situation {
  state: GameState;
  names: string[];
  view: View;
  frame: Frame | null;
  orders: Orders;
  piece: Piece | undefined;
  offers: Offer[];
  destinations: Destination[];
  preview: Preview | null;
  /** In the PRFN phase, the few pieces that can move. */
  movers: UnitId[];
}

/** Whether the phase's Movements or Actions are all gone. */
export const isSpent = (view: View) =>
  view.phase === 'prfn' ? view.refugeeMoves === 0 : view.eventActions === 0 && !view.playerActions.includes(true);

/** An answer to a decision describes itself. */
function previewOf(state: GameState, view: View, action: Action): Preview {
  if (action.type !== 'choose') return previewAction(state, action);
  const option = view.decision?.options.find(({ id }) => id === action.option);
  return {
    title: option?.label ?? action.option,
    cost: '',
    purses: [],
    gains: [],
    notes: [view.decision?.prompt ?? '', option?.detail ?? ''].filter(Boolean),
    warnings: [],
    path: [],
    combats: option?.combat ? [option.combat] : [],
  };
}

const moversIn = (state: GameState) =>
  legalActions(state).flatMap((action) =>
    action.type === 'move' ? action.unit : action.type === 'move-train' ? action.train : [],
  );

export function useSituation({ state, names }: Session, view: View, frame: Frame | null): Situation {
  const orders = useOrders();
  const { passengers, pending, actor } = orders;
  const playing = frame !== null;
  const piece = view.pieces.find(({ id }) => id === orders.piece);
  const mover = view.decision ? undefined : piece?.id;
  const offers = useMemo(() => (playing ? [] : offersOf(state)), [state, playing]);
  const destinations = useMemo(
    () => (mover ? destinationsOf(state, mover, passengers) : []),
    [state, mover, passengers],
  );
  const preview = useMemo(
    () => pending && previewOf(state, view, signed(pending, view, actor)),
    [state, view, pending, actor],
  );
  const fleeing = !playing && view.phase === 'prfn';
  const movers = useMemo(() => (fleeing ? moversIn(state) : []), [state, fleeing]);
  return { state, names, view, frame, orders, piece, offers, destinations, preview, movers };
}
