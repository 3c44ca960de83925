import { type Action, actionKey, type GameState, offersOf, type Place, placeName, viewOf } from '../../engine/app';

/** One action of a plan in words, and where on the board it belongs. */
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

/** Puts actions into words, following each piece to where the plan takes it. */
export function saySteps(state: GameState, actions: readonly Action[]): SaidStep[] {
  const { pieces, decision } = viewOf(state);
  const places = new Map(pieces.map(({ id, at }) => [id, at]));
  const name = (id: string) => pieces.find((piece) => piece.id === id)?.name ?? id;
  const at = (id: string | null | undefined) => places.get(id ?? '') ?? null;
  const hasZeds = (place: Place) => pieces.some((piece) => piece.at === place && piece.role.endsWith('zed'));

  function say(action: Action): Omit<SaidStep, 'action'> {
    switch (action.type) {
      case 'move': {
        const { unit, to } = action;
        places.set(unit, to);
        return hasZeds(to)
          ? { text: `Send ${name(unit)} at the Zeds on ${placeName(to)}`, label: 'Attack', place: to }
          : { text: `Move ${name(unit)} to ${placeName(to)}`, label: 'Move', place: to };
      }
      case 'move-train': {
        const { train, to, passengers = [] } = action;
        for (const id of [train, ...passengers]) places.set(id, to);
        const text =
          passengers.length > 0
            ? `Take ${passengers.map(name).join(' and ')} to ${placeName(to)} by train`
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
        const option = decision?.options.find(({ id }) => id === action.option);
        return { text: `Choose “${option?.label}”`, label: 'Choose', place: option?.space ?? at(option?.unit) };
      }
      default: {
        const unit = 'unit' in action ? action.unit : undefined;
        const place = at(unit);
        if (action.type === 'discharge') places.set(action.unit, 'center');
        const [label, text] = DEEDS[action.type] ?? [];
        if (label && text && unit) return { text: text(name(unit), placeName(place ?? '')), label, place };
        const offered = offersOf(state).find((offer) => actionKey(offer.action) === actionKey(action))?.label ?? 'Use';
        const own = action.type === 'use-ability' ? `Have ${name(action.unit)} use ${offered}` : offered;
        return { text: own, label: offered, place };
      }
    }
  }

  const steps: SaidStep[] = [];
  for (const action of actions) {
    const last = steps.at(-1);
    // An answer that follows an action names its target.
    if (action.type !== 'choose' || !last) steps.push({ action, ...say(action) });
    else if (places.has(action.option)) last.text += ` on ${name(action.option)}`;
  }
  return steps;
}
