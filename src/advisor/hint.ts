import { directPath, type GameState } from '../engine/app';
import { type Advice, adviseAt, type Mind, mindOf } from './advise';
import { reasonFor, reasonForAnswer } from './words/reason';
import { type SaidStep, saySteps } from './words/steps';

export interface Hint {
  /** The first is legal now. The rest hold if the dice fall about as expected. */
  steps: SaidStep[];
  /** The plan and its reason. */
  sentence: string;
}

const lowered = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);

/** A longer plan is named by its first step. */
const MOST_SPELLED_OUT = 2;

export function explain(state: GameState, { actions, chances }: Advice): Hint {
  const steps = saySteps(state, actions);
  const [first = '', ...rest] = steps.map(({ text }) => text);
  const then = steps.length > MOST_SPELLED_OUT ? [`${rest.length} more steps`] : rest.map(lowered);
  const [action] = actions;
  const reason =
    state.decision && action?.type === 'choose'
      ? reasonForAnswer(state.decision, action.option, chances)
      : reasonFor(state, actions);
  return { steps, sentence: `${[first, ...then].join(', then ')}: ${reason}.` };
}

export const advise = (state: GameState, mind: Mind = mindOf()): Advice => adviseAt(mind, state, directPath(state));

/** The best plan for the rest of the phase, or the best answer to the open decision. Null once the game is over. */
export const hint = (state: GameState): Hint | null => (state.world.ending ? null : explain(state, advise(state)));
