import {
  type Action,
  actionKey,
  destinationsOf,
  type GameState,
  offersOf,
  previewAction,
  viewOf,
} from '../src/engine/app';
import { hotseatPurses, lendersOf } from '../src/store/payers';
import { listedOptions } from '../src/ui/table/dock/listed-options';

const CONFIRM = '[data-control="confirm"]';

/**
 * The selectors that a player taps, in order, to take an action at a table with nothing selected and the first
 * player acting.
 * Throws if the screen has no way to take it.
 */
export function tapsFor(state: GameState, action: Action): string[] {
  const view = viewOf(state);
  const key = actionKey(action);
  const select = (unit: string) => {
    // These two boxes show only their latest pieces.
    const boxed = view.pieces.some(({ id, at }) => id === unit && (at === 'camp' || at === 'cemetery'));
    return boxed ? ['[data-tray="own-units"]', `[data-unit="${unit}"]`] : [`[data-piece="${unit}"]`];
  };

  if (action.type === 'choose') {
    const option = view.decision?.options.find(({ id }) => id === action.option);
    const list = option && listedOptions(view.decision).includes(option) ? ['[data-tray="options"]'] : [];
    const lent = lendersOf(action, hotseatPurses(action, { state, actor: 0 }), view, 0).length > 0;
    if (option) return [...list, `[data-option="${option.id}"]`, ...(lent ? [CONFIRM] : [])];
  }
  if (action.type === 'end-phase') {
    return ['[data-control="end-phase"]', ...(previewAction(state, action).warnings.length > 0 ? [CONFIRM] : [])];
  }
  if (action.type === 'move' || action.type === 'move-train') {
    const [unit, passengers = []] = action.type === 'move' ? [action.unit] : [action.train, action.passengers];
    const goal = destinationsOf(state, unit, passengers).find((other) => actionKey(other.action) === key);
    // The list of passengers may cover the goal, so it is closed again.
    const list = passengers.length > 0 ? ['[data-tray="passengers"]'] : [];
    const boarding = [...list, ...passengers.map((rider) => `[data-rider="${rider}"]`), ...list];
    if (goal) return [...select(unit), ...boarding, `[data-place="${goal.place}"]`, CONFIRM];
  }

  const open = offersOf(state).filter(({ refusal }) => !refusal);
  const offer = open.find((other) => actionKey(other.action) === key);
  if (!offer) throw new Error(`No control for ${key}`);
  const take = [`[data-action='${key}']`, CONFIRM];
  if (view.decision) return ['[data-tray="any-time"]', ...take];
  const held = ({ card }: typeof offer) => view.hand.find(({ id }) => id === card?.id)?.id;
  const home = (other: typeof offer) => other.unit ?? held(other);
  const several = open.filter((other) => other.group === offer.group && home(other) === home(offer)).length > 1;
  const holder = offer.unit ? select(offer.unit) : held(offer) ? [`[data-card="${held(offer)}"]`] : [];
  return [...holder, ...(several ? [`[data-tray="${offer.group}"]`] : []), ...take];
}
