import { create } from 'zustand';
import {
  type Action,
  actionKey,
  actionRefusal,
  type CardRef,
  destinationsOf,
  type GameState,
  isFoe,
  type OptionView,
  offersOf,
  type Place,
  previewAction,
  ridersOf,
  type UnitId,
  type View,
  viewOf,
} from '../engine/app';
import { act, asksNow, type Objection, useGame } from './game';
import { hotseatPurses, lendersOf, signed } from './payers';
import { coversItsSpace, goesAtOnce, nextInHand } from './shortcuts';

/** The order that the players are putting together, tap by tap, before the engine hears of it. */
export interface Orders {
  piece: UnitId | null;
  place: Place | null;
  card: CardRef | null;
  passengers: UnitId[];
  /** The open list above the dock: a group of offers, or one of the dock's own lists. */
  tray: string | null;
  /** Previewed, and waiting to be confirmed. */
  pending: Action | null;
  objection: (Objection & { place?: Place }) | null;
  /** The spaces of the log line being read. */
  lit: Place[];
}

const BLANK: Orders = {
  piece: null,
  place: null,
  card: null,
  passengers: [],
  tray: null,
  pending: null,
  objection: null,
  lit: [],
};

export const useOrders = create<Orders>(() => BLANK);
const { getState: orders, setState: amend } = useOrders;

export const clearOrders = () => amend(BLANK);

useGame.subscribe(({ session }, before) => {
  if (session?.state !== before.session?.state) clearOrders();
});

function table(): { state: GameState; actor: number; view: View } | null {
  const { session, view, frame } = useGame.getState();
  return session && view && !frame ? { state: session.state, actor: session.actor, view } : null;
}

/** Plays an action. One that spends a bystander's Action is only previewed, until they have `agreed`. */
export function commit(action: Action, { agreed = false, answer }: { agreed?: boolean; answer?: Action } = {}) {
  const now = table();
  if (!now) return;
  if (!agreed && lendersOf(action, hotseatPurses(action, now), now.view, now.actor).length > 0) return propose(action);
  const objection = act(signed(action, now), answer);
  if (objection) return amend({ objection, pending: null, tray: null });
  const state = useGame.getState().session?.state;
  const piece = state && !asksNow().includes('orders') && nextInHand(action, now.view, viewOf(state), state);
  if (piece) selectPiece(piece);
}

/** Previews an action and asks for a confirmation, or says why it cannot be done. */
export function propose(action: Action) {
  const now = table();
  if (!now) return;
  const objection = actionRefusal(now.state, signed(action, now));
  amend({ pending: objection ? null : action, objection, tray: null });
}

function isPending(action: Action): boolean {
  const { pending } = orders();
  return !!pending && actionKey(pending) === actionKey(action);
}

/** A second tap on the same thing confirms it. */
function proposeOrCommit(action: Action) {
  if (isPending(action)) commit(action);
  else propose(action);
}

/** Gives an order: at once if it is safe, or else after a confirmation. */
export function order(action: Action) {
  const now = table();
  if (now && !asksNow().includes('orders') && goesAtOnce(action, now)) commit(action);
  else proposeOrCommit(action);
}

export function endPhase() {
  const now = table();
  if (!now) return;
  const action: Action = { type: 'end-phase' };
  const { harms, warnings } = previewAction(now.state, action);
  if (harms.length + warnings.length === 0) return commit(action);
  clearOrders();
  propose(action);
}

export const answerOf = (option: OptionView): Action => ({ type: 'choose', option: option.id });

export const selectPiece = (piece: UnitId) => amend({ ...BLANK, piece });
export const selectCard = (card: CardRef) => amend({ ...BLANK, card: orders().card?.id === card.id ? null : card });
export const toggleTray = (tray: string) => amend({ tray: orders().tray === tray ? null : tray, objection: null });
export const explain = (objection: Orders['objection']) => amend({ objection, pending: null, tray: null });
export const light = (lit: Place[]) => amend({ lit });

/** One step back: the preview, the refusal or the list first, then the selection. */
export function cancel() {
  const { pending, objection, tray } = orders();
  if (pending || objection || tray) amend({ pending: null, objection: null, tray: null });
  else clearOrders();
}

export function togglePassenger(unit: UnitId) {
  const now = table();
  const { piece, passengers, tray } = orders();
  if (!now || !piece) return;
  const aboard = passengers.includes(unit);
  const { refusal, boarding } = ridersOf(now.state, piece, passengers).find((rider) => rider.unit === unit) ?? {};
  if (!aboard && refusal) return explain(refusal);
  if (boarding) return proposeOrCommit(boarding);
  const planned = destinations(now.state).find(({ action }) => isPending(action));
  amend({
    passengers: aboard ? passengers.filter((other) => other !== unit) : [...passengers, unit],
    // The list covers the board, where the next tap goes.
    tray: asksNow().includes('orders') ? tray : null,
    pending: null,
    objection: null,
  });
  if (planned) pickPlace(planned.place, propose);
}

function destinations(state: GameState) {
  const { piece, passengers } = orders();
  return piece ? destinationsOf(state, piece, passengers) : [];
}

export const tapPlace = (place: Place) => pickPlace(place, order);

function pickPlace(place: Place, give: (action: Action) => void) {
  const now = table();
  if (!now) return;
  const { decision } = now.view;
  const options = decision?.options.filter((option) => option.space === place) ?? [];
  if (options[0] && options.length === 1) return give(answerOf(options[0]));
  const destination = decision ? undefined : destinations(now.state).find((other) => other.place === place);
  if (!destination) return amend({ ...BLANK, place: orders().place === place ? null : place });
  if (destination.refusal) explain({ ...destination.refusal, place });
  else give(destination.action);
}

/**
 * A tap on a piece never sends another there at once. One that covers its space previews the move, which a second tap
 * confirms on a foe, and drops on a friend, who is picked up.
 */
export function tapPiece(id: UnitId) {
  const now = table();
  const tapped = now?.view.pieces.find((piece) => piece.id === id);
  if (!now || !tapped) return;
  const { state, view } = now;
  const { piece, passengers, tray, objection } = orders();
  if (view.decision) {
    const [option, other] = view.decision.options.filter(({ unit }) => unit === id);
    if (option) return other ? proposeOrCommit(answerOf(option)) : order(answerOf(option));
    if (view.decision.options.some(({ space, unit }) => !unit && space === tapped.at))
      return pickPlace(tapped.at, proposeOrCommit);
    return selectPiece(id);
  }
  if (piece === id) return clearOrders();
  if (!piece) return selectPiece(id);

  const toward = offersOf(state).filter((offer) => offer.unit === piece && offer.target === id);
  const aimed = toward.filter(({ refusal }) => !refusal);
  const meant = aimed.find(({ group, action }) => group === tray || isPending(action));
  if (meant) return proposeOrCommit(meant.action);
  const way = coversItsSpace(tapped) ? destinations(state).find(({ place }) => place === tapped.at) : undefined;
  if (way && !way.refusal)
    return isPending(way.action) && !isFoe(tapped) ? selectPiece(id) : proposeOrCommit(way.action);
  if (ridersOf(state, piece, passengers).some(({ unit }) => unit === id)) return togglePassenger(id);
  // A loaded train is on its way somewhere, so a space that refuses it says why.
  const loaded = passengers.length > 0 || view.pieces.some(({ aboard }) => aboard === piece);
  if (loaded && way) return tapPlace(tapped.at);
  if (aimed[0]) return propose(aimed[0].action);
  // A foe that is safe for a reason other than distance says why, and the next tap picks it up.
  const inRange = toward.some(({ action }) => action.type === 'shoot');
  const spared = way?.mustStop && way.refusal?.rule === view.event?.id;
  if ((inRange || spared) && objection?.place !== tapped.at) return tapPlace(tapped.at);
  selectPiece(id);
}

export function pickUp(id: UnitId) {
  if (table() && orders().piece !== id) selectPiece(id);
  amend({ pending: null, objection: null, tray: null });
}

export function dropOn(id: UnitId, place: Place) {
  pickUp(id);
  const from = table()?.view.pieces.find((piece) => piece.id === id)?.at;
  if (place !== from) tapPlace(place);
}
