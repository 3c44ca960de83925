import {
  type Action,
  actionKey,
  askedAfter,
  type GameState,
  isSafe,
  legalActions,
  type Offer,
  type OptionView,
  type Piece,
  type UnitId,
  type Unspent,
  type View,
  viewOf,
} from '../engine/app';
import { hotseatPurses, lendersOf, signed } from './payers';

/** Whether an order or an answer needs no Confirm: it is safe, and nobody has to agree to pay for it. */
export const goesAtOnce = (action: Action, turn: { state: GameState; actor: number; view: View }): boolean =>
  isSafe(turn.state, signed(action, turn)) &&
  lendersOf(action, hotseatPurses(action, turn), turn.view, turn.actor).length === 0;

/** Trains and townsfolk stand beside their space. All others stand on it, so a tap on them may be meant for it. */
export const coversItsSpace = (piece: Piece) => piece.strength !== null;

const MOST_SHORTCUTS = 4;
const RECENT_ACTIONS = 40;
const OLDER_ACTIONS = 200;

const movedBy = (action?: Action): UnitId[] =>
  action?.type === 'move'
    ? [action.unit]
    : action?.type === 'move-train'
      ? [action.train, ...(action.passengers ?? [])]
      : [];

/**
 * The units' orders that are a tap away with nothing selected: free Actions, a rumor to reveal, recent orders that can be
 * given again, those of the pieces that have just moved, any shot or Heal, then older orders.
 */
export function shortcutsOf(offers: Offer[], unspent: Unspent | null, played: Action[]): Offer[] {
  const open = offers.filter(({ unit, refusal }) => unit && !refusal);
  const free = open.filter(({ label }) => unspent?.free.some(({ title }) => title === label));
  const byKey = new Map(open.map((offer) => [actionKey(offer.action), offer]));
  const again = (most: number) =>
    played
      .slice(-most)
      .reverse()
      .flatMap((action) => byKey.get(actionKey(action)) ?? []);
  const arrived = movedBy(played.findLast(({ type }) => type !== 'choose'));
  const onward = open.filter(({ unit }) => unit && arrived.includes(unit));
  const all = (type: Action['type']) => open.filter(({ action }) => action.type === type);
  const [finds, shots, heals] = [all('reveal-rumor'), all('shoot'), all('heal')];
  return [
    ...new Set([...free, ...finds, ...again(RECENT_ACTIONS), ...onward, ...shots, ...heals, ...again(OLDER_ACTIONS)]),
  ].slice(0, MOST_SHORTCUTS);
}

/** The unit that an ability was last used on, if it can be again with nothing to confirm. One tap then does both. */
export function usualTarget(
  { action }: Offer,
  turn: { state: GameState; actor: number; view: View },
  played: Action[],
): OptionView | undefined {
  if (action.type !== 'use-ability') return undefined;
  const last = played.findLastIndex((other) => other.type === action.type && actionKey(other) === actionKey(action));
  const answer = last < 0 ? undefined : played[last + 1];
  if (answer?.type !== 'choose' || !goesAtOnce(action, turn)) return undefined;
  const state = askedAfter(turn.state, signed(action, turn));
  if (!state) return undefined;
  const view = viewOf(state);
  const option = view.decision?.options.find(({ id, unit }) => unit && id === answer.option);
  return option && goesAtOnce(answer, { ...turn, state, view }) ? option : undefined;
}

/** Two targets are two buttons: a list of them would only be one more tap. */
export const isPair = (offers: Offer[]) => offers.length === 2 && offers.every(({ target }) => target);

/** So few riders are buttons of their own, for the same reason. */
export const FEW_RIDERS = 2;

/** The pieces that have a move. */
export const moversIn = (state: GameState): UnitId[] => [
  ...new Set(
    legalActions(state).flatMap((action) =>
      action.type === 'move' ? action.unit : action.type === 'move-train' ? action.train : [],
    ),
  ),
];

/**
 * The piece that plainly goes next after an action: the train that was turned or boarded, the unit that was given an
 * Action, or the only one that can use a Movement.
 */
export function nextInHand(action: Action, before: View, after: View, state: GameState): UnitId | null {
  if (after.decision) return null;
  const train = action.type === 'turn-train' || action.type === 'board-train' ? action.train : undefined;
  const samePhase = before.round === after.round && before.phase === after.phase;
  const granted = after.pieces.filter((piece) =>
    before.pieces.some(({ id, granted }) => id === piece.id && granted < piece.granted),
  );
  const meant = samePhase ? (train ?? (granted.length === 1 ? granted[0]?.id : undefined)) : undefined;
  if (!meant && after.phase !== 'prfn') return null;
  const movers = moversIn(state);
  return (meant ? movers.find((id) => id === meant) : movers.length === 1 ? movers[0] : null) ?? null;
}
