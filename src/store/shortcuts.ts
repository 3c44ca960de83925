import {
  type Action,
  actionKey,
  type GameState,
  isSafe,
  legalActions,
  type Offer,
  type UnitId,
  type Unspent,
  type View,
} from '../engine/app';
import { hotseatPurses, lendersOf, signed } from './payers';

/** Whether an order or an answer needs no Confirm: it is safe, and nobody has to agree to pay for it. */
export const goesAtOnce = (action: Action, turn: { state: GameState; actor: number; view: View }): boolean =>
  isSafe(turn.state, signed(action, turn)) &&
  lendersOf(action, hotseatPurses(action, turn), turn.view, turn.actor).length === 0;

const MOST_SHORTCUTS = 4;
const RECENT_ACTIONS = 40;

/** The units' orders that are a tap away with nothing selected: free Actions, those of the unit that has just moved, then the latest that can be given again. */
export function shortcutsOf(offers: Offer[], unspent: Unspent | null, played: Action[]): Offer[] {
  const open = offers.filter(({ unit, refusal }) => unit && !refusal);
  const free = open.filter(({ label }) => unspent?.free.some(({ title }) => title === label));
  const recent = played.slice(-RECENT_ACTIONS).reverse().map(actionKey);
  const again = recent.flatMap((key) => open.filter(({ action }) => actionKey(action) === key));
  const last = played.at(-1);
  const onward = open.filter(({ unit }) => last?.type === 'move' && unit === last.unit);
  return [...new Set([...free, ...onward, ...again])].slice(0, MOST_SHORTCUTS);
}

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
