import { type Action, actionKey, applyAction, type GameState, placeName, type UnitId, viewOf } from '../../engine/app';
import type { LessonStep } from './lesson';

export const actorOf = (action: Action): UnitId | undefined =>
  'train' in action ? action.train : 'unit' in action ? action.unit : undefined;

export const goalOf = (action: Action) =>
  action.type === 'move' || action.type === 'move-train' ? action.to : undefined;

export const passengersOf = (action: Action): readonly UnitId[] =>
  (action.type === 'move-train' && action.passengers) || [];

/** How a legal action differs from the one that the step is about. */
function difference(tried: Action, wanted: Action, state: GameState): string {
  const { pieces, decision } = viewOf(state);
  const name = (id?: UnitId) => pieces.find((piece) => piece.id === id)?.name;
  if (tried.type === 'end-phase') return 'Ending the phase now would lose what is left to spend.';
  if (wanted.type === 'end-phase') return 'That is allowed, but this step is about what happens when the phase ends.';
  if (tried.type === 'choose' && wanted.type === 'choose') {
    const label = (id: string) => decision?.options.find((option) => option.id === id)?.label;
    return `“${label(tried.option)}” is allowed, but this step shows what “${label(wanted.option)}” does.`;
  }
  const [actor, wantedActor] = [actorOf(tried), actorOf(wanted)];
  if (actor && wantedActor && actor !== wantedActor) {
    const [given, meant] = [actor, wantedActor].map((id) => pieces.find((piece) => piece.id === id));
    if (!given || !meant || given.name !== meant.name)
      return `That order goes to ${given?.name}, and this step is about ${meant?.name}.`;
    return given.at === meant.at
      ? `This step is about the other ${meant.name} on that space.`
      : `That order goes to the ${given.name} at ${placeName(given.at)}, and this step is about those at ${placeName(meant.at)}.`;
  }
  const [goal, wantedGoal] = [goalOf(tried), goalOf(wanted)];
  if (!goal || !wantedGoal) return 'That is allowed in a game, but this step is about another order.';
  if (goal !== wantedGoal)
    return `That move ends at ${placeName(goal)}, and this one should end at ${placeName(wantedGoal)}.`;
  const [aboard, wantedAboard] = [passengersOf(tried), passengersOf(wanted)];
  const left = wantedAboard.find((unit) => !aboard.includes(unit));
  if (left) return `The train would leave without ${name(left)}: passengers are picked before the move.`;
  return `${name(aboard.find((unit) => !wantedAboard.includes(unit)))} should stay behind this time.`;
}

const fits = (action: Action, when: Record<string, unknown>) =>
  Object.entries(when).every(([field, value]) => Object.entries(action).some(([f, v]) => f === field && v === value));

/** Whether two actions are one order, given by different controls. */
function comeToTheSame(state: GameState, actions: [Action, Action]): boolean {
  const [first, second] = actions.map((action) => {
    const outcome = applyAction(state, action);
    return outcome.ok && !outcome.state.decision ? JSON.stringify(outcome.state.world) : actionKey(action);
  });
  return first === second;
}

/** Why the coach turns a legal action away, or null if it is the step's own. */
export function wrongTry({ coach, action, refused }: LessonStep, tried: Action, state: GameState): string | null {
  if (action && comeToTheSame(state, [action, tried])) return null;
  const wanted = action ?? refused;
  if (!wanted) return 'This step only has something to look at. Tap Next when you have read it.';
  return coach.wrong?.find(({ when }) => fits(tried, when))?.say ?? difference(tried, wanted, state);
}
