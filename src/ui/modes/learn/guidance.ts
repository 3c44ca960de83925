import {
  type Action,
  actionKey,
  type GameState,
  type Offer,
  offersOf,
  previewAction,
  runScenario,
  type Scenario,
  viewOf,
} from '../../../engine/app';
import { goalGame, type Task } from '../../../learn/goal';
import type { LessonStep } from '../../../learn/lessons/lesson';
import { actorOf, goalOf, passengersOf } from '../../../learn/lessons/wrong-try';
import { clearOrders, type Orders, propose, selectCard, selectPiece, tapPlace, useOrders } from '../../../store/orders';
import type { Sight, TableOptions } from '../../table/options';
import { PARTS } from './parts';

const offerOf = (state: GameState, action: Action) =>
  offersOf(state).find((offer) => actionKey(offer.action) === actionKey(action));

/** What a step lights up on the board: its action's pieces and places, and whatever else the coach names. */
export function spotlightOf({ coach, action, refused }: LessonStep, state: GameState): TableOptions['spotlight'] {
  const { pieces, decision } = viewOf(state);
  const wanted = action ?? refused;
  const offer = wanted && offerOf(state, wanted);
  const picked = decision?.options.find(({ id }) => wanted?.type === 'choose' && id === wanted.option);
  const named = [
    ...(wanted ? [actorOf(wanted), goalOf(wanted), ...passengersOf(wanted)] : []),
    ...[offer?.unit, offer?.target, picked?.unit, picked?.space],
    ...(coach.spot ?? []),
  ].flatMap((name) => name ?? []);
  const units = named.filter((name) => pieces.some(({ id }) => id === name));
  const from = action && goalOf(action) && pieces.find(({ id }) => id === actorOf(action))?.at;
  const trail = from ? [from, ...previewAction(state, action).path] : undefined;
  return named.length > 0 ? { units, places: named.filter((name) => !units.includes(name)), trail } : undefined;
}

/** The selectors of the controls that lead to an action. */
function controlsOf(action: Action, state: GameState): string[] {
  if (action.type === 'end-phase') return ['[data-control="end-phase"]'];
  if (action.type === 'choose') return [`[data-option="${action.option}"]`, '[data-tray="options"]'];
  const offer = offerOf(state, action);
  if (!offer) return passengersOf(action).map((unit) => `[data-rider="${unit}"][aria-pressed="false"]`);
  return [
    `[data-action='${actionKey(action)}']`,
    `[data-tray="${state.decision ? 'any-time' : offer.group}"][aria-expanded="false"]`,
    ...(state.decision ? [] : [`[data-card="${offer.card?.id}"][aria-pressed="false"]`]),
  ];
}

/** The selectors of all that a step rings outside the board. */
export const ringedBy = ({ coach, action }: LessonStep, state: GameState): string[] => [
  ...(coach.point ? [PARTS[coach.point]] : []),
  ...(action ? controlsOf(action, state) : []),
];

/** The piece that is tapped first to give an order. */
const firstPieceOf = (action: Action, offer?: Offer) => (offer ? offer.unit : actorOf(action));

/** What is tapped next on the board to give an order, when the taps so far have made these `orders`. */
export function nextTapOf(
  action: Action,
  state: GameState,
  orders: Pick<Orders, 'piece' | 'passengers'>,
): Sight | undefined {
  const offer = offerOf(state, action);
  const picked = viewOf(state).decision?.options.find(({ id }) => action.type === 'choose' && id === action.option);
  const first = firstPieceOf(action, offer);
  const rider = passengersOf(action).find((unit) => !orders.passengers.includes(unit));
  const piece = first && first !== orders.piece ? first : (rider ?? offer?.target ?? picked?.unit);
  const place = goalOf(action) ?? picked?.space;
  if (piece) return { piece };
  if (place) return { place };
  return first ? { piece: first } : undefined;
}

/** Where a task or puzzle opens on a small screen: at the piece that its solution starts with, and its trains. */
export function openingTapOf(scene: Scenario, goal: Task): Sight | undefined {
  const state = goalGame(scene, goal);
  const taps = runScenario(scene).actions.map((action) => nextTapOf(action, state, { piece: null, passengers: [] }));
  const first = taps.find(Boolean);
  const trains = viewOf(state).pieces.flatMap(({ id, side }) => (side ? id : []));
  return first && { ...first, beside: trains.map((piece) => ({ piece })) };
}

/** What the dock says during a step, and the piece that it holds out. `state` is missing while events play. */
export function dockCueOf({ action, refused }: LessonStep, state?: GameState | null): TableOptions['coached'] {
  const wanted = action ?? refused;
  if (!wanted) return { hint: "Read the coach's card, then tap Next." };
  const piece = state && firstPieceOf(wanted, offerOf(state, wanted));
  return piece ? { hint: 'Tap it here or on the board.', piece } : { hint: 'The coach says what to do next.' };
}

/** "Show me": every tap of an action but the one that confirms it. */
export function demonstrate(action: Action, state: GameState) {
  const offer = offerOf(state, action);
  const [unit, goal] = [firstPieceOf(action, offer), goalOf(action)];
  clearOrders();
  if (unit) selectPiece(unit);
  else if (offer?.card && !state.decision) selectCard(offer.card);
  useOrders.setState({ passengers: [...passengersOf(action)] });
  if (goal) tapPlace(goal);
  else propose(action);
}
