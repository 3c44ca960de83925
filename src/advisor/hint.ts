import { type Action, directPath, type GameState, viewOf } from '../engine/app';
import { adviseAt } from './advise';
import { type Claim, claimsFor } from './claims';
import { type Advice, type Mind, mindOf } from './mind';
import { reasonFor, reasonForAnswer } from './words/reason';
import { type SaidStep, saySteps } from './words/steps';

export interface Hint {
  /** The whole plan, answers included. */
  actions: Action[];
  /** Each is legal in its turn, however the dice fall. */
  steps: SaidStep[];
  /** The plan and its reason. */
  sentence: string;
  /** What the reason is made from. */
  claims: Claim[];
}

const lowered = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);

/** A longer plan is named by its first step. */
const MOST_SPELLED_OUT = 2;

export function explain(state: GameState, { actions, lead }: Advice): Hint {
  const steps = saySteps(state, actions);
  const [first = '', ...rest] = steps.map(({ text }) => text);
  const then = steps.length > MOST_SPELLED_OUT ? [`${rest.length} more steps`] : rest.map(lowered);
  const [action] = actions;
  const claims = state.decision || action?.type === 'end-phase' ? [] : claimsFor(state, actions);
  let reason = reasonFor(claims, viewOf(state));
  if (action?.type === 'end-phase') reason = 'the advisor finds nothing more that is worth doing';
  if (state.decision && action?.type === 'choose') reason = reasonForAnswer(state.decision, action.option, lead);
  return { actions, steps, sentence: `${[first, ...then].join(', then ')}: ${reason}.`, claims };
}

export const advise = (state: GameState, mind: Mind = mindOf()): Advice => adviseAt(mind, state, directPath(state));

/** The best plan for the rest of the phase, or the best answer to the open decision. Null once the game is over. */
export const hint = (state: GameState): Hint | null => (state.world.ending ? null : explain(state, advise(state)));
