import {
  type Action,
  applyAction,
  checkAction,
  entryOf,
  type GameEvent,
  type GameState,
  must,
  type Place,
  placeName,
  type Unit,
  type UnitId,
} from '../../engine/app';
import type { Option } from './drill';

export interface Played {
  state: GameState;
  events: GameEvent[];
  /** With the answers that were given on the way. */
  actions: Action[];
}

export const END_PHASE: Action = { type: 'end-phase' };

/** Plays orders to their end. A decision takes the first of `answers` that it offers, or else declines. */
export function playOut(start: GameState, orders: Action[], answers: string[] = []): Played {
  const played: Played = { state: start, events: [], actions: [] };
  function take(action: Action) {
    const outcome = applyAction(played.state, action);
    if (!outcome.ok) throw new Error(outcome.refusal.message);
    played.state = outcome.state;
    played.events.push(...outcome.events);
    played.actions.push(action);
  }
  for (const order of orders) {
    take(order);
    while (played.state.decision) {
      const { options } = played.state.decision;
      const option = [...answers, 'pass', ...options].find((answer) => options.includes(answer));
      take({ type: 'choose', option: must(option, 'an answer') });
    }
  }
  return played;
}

export const fightIn = ({ events }: Played) => events.find((event) => event.type === 'combat-result');

export const unitIn = ({ world }: GameState, id: UnitId): Unit =>
  must(
    world.units.find((unit) => unit.id === id),
    id,
  );

export const titleOf = (kind: string): string => must(entryOf('unit', kind), kind).title;

export const worded = (labels: Record<string, string>, more: Record<string, Partial<Option>> = {}): Option[] =>
  Object.entries(labels).map(([id, label]) => ({ id, label, ...more[id] }));

export const numbered = (numbers: number[], say: (number: number) => string = String): Option[] =>
  numbers.map((number) => ({ id: String(number), label: say(number) }));

export const placeOption = (place: Place): Option => ({ id: place, place, label: placeName(place) });

export function unitOption(state: GameState, id: UnitId): Option {
  const { is, at, strength } = unitIn(state, id);
  const name = `${titleOf(is)}${is === 'zed' ? ` ${strength[0]}` : ''}`;
  return { id, unit: id, name, label: `${name}, ${placeName(at)}` };
}

/** Has the engine try each option's order, and notes its refusals. */
export function tryEach(state: GameState, options: Option[], orderOf: (id: string) => Action) {
  const tried = options.map((option) => ({ ...option, objection: checkAction(state, orderOf(option.id))?.message }));
  return { options: tried, allowed: tried.filter(({ objection }) => !objection).map(({ id }) => id) };
}
