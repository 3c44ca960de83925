import {
  type Action,
  actionKey,
  destinationsOf,
  type GameState,
  type OptionView,
  offersOf,
  previewAction,
  ridersOf,
  unspentOf,
  type View,
  viewOf,
} from '../src/engine/app';
import { hotseatPurses, lendersOf } from '../src/store/payers';
import { coversItsSpace, FEW_RIDERS, goesAtOnce, isPair, shortcutsOf } from '../src/store/shortcuts';
import { listedOptions } from '../src/ui/table/dock/listed-options';

export const CONFIRM = '[data-control="confirm"]';
const PUT_DOWN = '.dock [aria-label="Put down"]';

/** A table that only asks when it matters: the actions so far, and the piece that it has put in the hand. */
export interface Brisk {
  played: Action[];
  held: string | null;
}

/** Whether a tap on a unit would be an order for the piece in hand, and so not pick the unit up. */
function isAimedAt(state: GameState, held: string, unit: string): boolean {
  const piece = viewOf(state).pieces.find(({ id }) => id === unit);
  const loaded = viewOf(state).pieces.some(({ aboard }) => aboard === held);
  return (
    (coversItsSpace(piece) &&
      destinationsOf(state, held).some(({ place, refusal }) => place === piece.at && (loaded || !refusal))) ||
    ridersOf(state, held, []).some((rider) => rider.unit === unit) ||
    offersOf(state).some((offer) => offer.unit === held && offer.target === unit)
  );
}

function onBoard({ pieces, decision }: View, { unit, space }: OptionView): string {
  if (unit)
    return pieces.some(({ id, at }) => id === unit && at !== 'camp' && at !== 'cemetery')
      ? `[data-piece="${unit}"]`
      : '';
  return decision?.options.filter((other) => other.space === space).length === 1 ? `[data-place="${space}"]` : '';
}

/**
 * The selectors that a player taps, in order, to take an action at a table with nothing selected and the first
 * player acting. Without `brisk`, the table is set to ask everything.
 * Throws if the screen has no way to take it.
 */
export function tapsFor(state: GameState, action: Action, brisk?: Brisk): string[] {
  const view = viewOf(state);
  const confirm = brisk && goesAtOnce(action, { state, actor: 0, view }) ? [] : [CONFIRM];
  // A tap that lands on a piece only previews. Town Center has room to tap beside its pieces.
  const confirmAt = (place: string) =>
    place !== 'center' && view.pieces.some((piece) => piece.at === place && coversItsSpace(piece))
      ? [CONFIRM]
      : confirm;
  const putDown = brisk?.held ? [PUT_DOWN] : [];
  const key = actionKey(action);
  const select = (unit: string) => {
    if (unit === brisk?.held) return [];
    // These two boxes show only their latest pieces.
    const boxed = view.pieces.some(({ id, at }) => id === unit && (at === 'camp' || at === 'cemetery'));
    return [
      ...(brisk?.held && (boxed || isAimedAt(state, brisk.held, unit)) ? putDown : []),
      ...(boxed ? ['[data-tray="own-units"]', `[data-unit="${unit}"]`] : [`[data-piece="${unit}"]`]),
    ];
  };

  if (action.type === 'choose') {
    const option = view.decision?.options.find(({ id }) => id === action.option);
    const list = option && listedOptions(view.decision).includes(option) ? ['[data-tray="options"]'] : [];
    // What stands on the board is tapped there, which a list would only cover.
    if (option && list.length > 0 && confirm.length === 0 && onBoard(view, option))
      return [onBoard(view, option), ...(option.unit ? [] : confirmAt(option.space))];
    const lent = lendersOf(action, hotseatPurses(action, { state, actor: 0 }), view, 0).length > 0;
    if (option) return [...list, `[data-option="${option.id}"]`, ...(lent ? [CONFIRM] : [])];
  }
  if (action.type === 'end-phase') {
    return [
      '[data-control="end-phase"]',
      ...([...previewAction(state, action).harms, ...previewAction(state, action).warnings].length > 0
        ? [CONFIRM]
        : []),
    ];
  }
  if (action.type === 'move' || action.type === 'move-train') {
    const [unit, passengers = []] = action.type === 'move' ? [action.unit] : [action.train, action.passengers];
    const goal = destinationsOf(state, unit, passengers).find((other) => actionKey(other.action) === key);
    // The list of passengers may cover the goal, so it is closed again. A brisk table closes it after each pick.
    const inDock = brisk && ridersOf(state, unit, []).length <= FEW_RIDERS;
    const list = passengers.length > 0 && !inDock ? ['[data-tray="passengers"]'] : [];
    const riders = passengers.map((rider) => `[data-rider="${rider}"]`);
    const boarding = brisk ? riders.flatMap((rider) => [...list, rider]) : [...list, ...riders, ...list];
    if (goal) return [...select(unit), ...boarding, `[data-place="${goal.place}"]`, ...confirmAt(goal.place)];
  }

  const open = offersOf(state).filter(({ refusal }) => !refusal);
  const offer = open.find((other) => actionKey(other.action) === key);
  if (!offer) throw new Error(`No control for ${key}`);
  const take = [`[data-action='${key}']`, ...confirm];
  if (view.decision) return ['[data-tray="any-time"]', ...take];
  if (brisk && !brisk.held && shortcutsOf(open, unspentOf(state), brisk.played).includes(offer))
    return [`[data-shortcut='${key}']`, ...confirm];
  const held = ({ card }: typeof offer) => view.hand.find(({ id }) => id === card?.id)?.id;
  const home = (other: typeof offer) => other.unit ?? held(other);
  const group = open.filter((other) => other.group === offer.group && home(other) === home(offer));
  const several = group.length > 1 && !(brisk && isPair(group));
  const holder = offer.unit ? select(offer.unit) : held(offer) ? [`[data-card="${held(offer)}"]`] : putDown;
  return [...holder, ...(several ? [`[data-tray="${offer.group}"]`] : []), ...take];
}
