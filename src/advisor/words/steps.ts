import {
  type Action,
  actionKey,
  type GameState,
  list,
  type OptionView,
  offersOf,
  type Place,
  placeName,
  type View,
  viewOf,
} from '../../engine/app';
import { courseOf, type Leg } from '../course';

/** One order of a plan in words, with the answers to its questions, and where on the board it belongs. */
export interface SaidStep {
  action: Action;
  text: string;
  /** A word or two for the board. */
  label: string;
  place: Place | null;
}

const DEEDS: Partial<Record<Action['type'], [label: string, text: (name: string, place: string) => string]>> = {
  forage: ['Forage', (name, place) => `Forage at ${place} with ${name}`],
  heal: ['Heal', (name) => `Heal ${name}`],
  discharge: ['Discharge', (name) => `Discharge ${name}`],
  barricade: ['Barricade', (name, place) => `Barricade ${place} with ${name}`],
  'reveal-rumor': ['Rumor', (name, place) => `Uncover the rumor at ${place} with ${name}`],
};

/** With its place, if a piece elsewhere goes by the same name. */
function pieceName({ pieces }: View, id: string): string {
  const piece = pieces.find((one) => one.id === id);
  if (!piece) return id;
  const isShared = pieces.some(({ name, at }) => name === piece.name && at !== piece.at && at !== 'cemetery');
  return isShared ? `${piece.name} (${placeName(piece.at)})` : piece.name;
}

const placeOf = ({ pieces }: View, id?: string | null) => pieces.find((piece) => piece.id === id)?.at ?? null;
const placeOfOption = (view: View, option?: OptionView) => option?.space ?? placeOf(view, option?.unit);

const optionName = (view: View, { id, unit, space, label }: OptionView): string =>
  id === unit ? pieceName(view, id) : id === space ? placeName(id) : `“${label}”`;

export const offerOf = ({ state, action }: Leg) =>
  offersOf(state).find((offer) => actionKey(offer.action) === actionKey(action));

function say(state: GameState, action: Action): Omit<SaidStep, 'action'> {
  const view = viewOf(state);
  const name = (id: string) => pieceName(view, id);
  const at = (id?: string | null) => placeOf(view, id);
  switch (action.type) {
    case 'move': {
      const { unit, to } = action;
      return view.pieces.some((piece) => piece.at === to && piece.role.endsWith('zed'))
        ? { text: `Send ${name(unit)} at the Zeds on ${placeName(to)}`, label: 'Attack', place: to }
        : { text: `Move ${name(unit)} to ${placeName(to)}`, label: 'Move', place: to };
    }
    case 'move-train': {
      const { train, to, passengers = [] } = action;
      const text =
        passengers.length > 0
          ? `Take ${list(passengers.map(name))} to ${placeName(to)} by train`
          : `Run ${name(train)} to ${placeName(to)}`;
      return { text, label: 'Train', place: to };
    }
    case 'turn-train':
      return { text: `Turn ${name(action.train)} around`, label: 'Turn', place: at(action.train) };
    case 'board-train':
      return { text: `Put the Refugees aboard ${name(action.train)}`, label: 'Board', place: at(action.train) };
    case 'shoot':
      return {
        text: `Fire at ${name(action.target)} with ${name(action.unit)}`,
        label: 'Fire',
        place: at(action.target),
      };
    case 'end-phase':
      return { text: 'End the phase', label: 'End', place: null };
    case 'choose': {
      const option = view.decision?.options.find(({ id }) => id === action.option);
      return {
        text: `Choose ${option && optionName(view, option)}`,
        label: 'Choose',
        place: placeOfOption(view, option),
      };
    }
    default: {
      const unit = 'unit' in action ? action.unit : undefined;
      const place = at(unit);
      const [label, text] = DEEDS[action.type] ?? [];
      if (label && text && unit) return { text: text(name(unit), placeName(place ?? '')), label, place };
      const { label: offered = '', group, target } = offerOf({ state, action }) ?? {};
      if (action.type === 'give-rumor')
        return { text: `${group} to ${name(action.to)}`, label: 'Give', place: at(target) };
      const own = action.type === 'use-ability' ? `Have ${name(action.unit)} use ${offered}` : offered;
      return { text: own, label: offered, place };
    }
  }
}

const POWERS: Action['type'][] = ['play-card', 'use-ability', 'use-rumor'];

interface Pick {
  name: string;
  place: Place | null;
  /** A fighter, what a power is aimed at, or anything else. */
  is: 'fighter' | 'unit' | 'space' | 'other';
}

/** An answer that is worth naming in its order's words. */
function pickOf(state: GameState, answer: string): Pick[] {
  const view = viewOf(state);
  const option = view.decision?.options.find(({ id }) => id === answer);
  if (!option || answer === 'pass') return [];
  const aim = answer === option.unit ? 'unit' : answer === option.space ? 'space' : 'other';
  const is = option.combat?.fighter === answer ? 'fighter' : aim;
  return [{ name: optionName(view, option), place: placeOfOption(view, option), is }];
}

function withPicks(step: SaidStep, picks: readonly Pick[]): SaidStep {
  const [first] = picks;
  const isPower = POWERS.includes(step.action.type);
  const targets = picks.filter(({ is }) => isPower && is === first?.is && (is === 'unit' || is === 'space'));
  const fighters = picks.filter(({ is }) => is === 'fighter');
  const others = picks.filter((pick) => !targets.includes(pick) && !fighters.includes(pick));
  const named = (some: Pick[], say: (names: string) => string) =>
    some.length > 0 ? say(list([...new Set(some.map(({ name }) => name))])) : '';
  const text = [
    step.text,
    named(targets, (names) => ` on ${names}`),
    named(others, (names) => `, ${step.action.type === 'choose' ? 'then' : 'choosing'} ${names}`),
    named(fighters, (names) => `, with ${names} to fight`),
  ].join('');
  return { ...step, text, place: targets[0]?.place ?? step.place };
}

/** Puts actions into words, as far as the players can know where they lead. */
export function saySteps(start: GameState, actions: readonly Action[]): SaidStep[] {
  const orders: { step: SaidStep; picks: Pick[] }[] = [];
  for (const { state, action } of courseOf(start, actions)) {
    const last = orders.at(-1);
    if (action.type === 'choose' && last) last.picks.push(...pickOf(state, action.option));
    else orders.push({ step: { action, ...say(state, action) }, picks: [] });
  }
  return orders.map(({ step, picks }) => withPicks(step, picks));
}
