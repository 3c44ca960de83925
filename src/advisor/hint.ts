import { type Action, asAction, directPath, type GameState, viewOf } from '../engine/app';
import { adviseAt } from './advise';
import { type Claim, claimsFor } from './claims';
import { courseOf } from './course';
import { type Advice, type Mind, mindOf } from './mind';
import { reasonFor, reasonForAnswer } from './words/reason';
import { type SaidStep, saySteps } from './words/steps';

export interface Hint {
  /** The whole plan, answers included. */
  actions: Action[];
  /** Only the last can roll dice. */
  steps: SaidStep[];
  /** The plan and its reason. */
  sentence: string;
  /** What the reason is made from. */
  claims: Claim[];
}

const lowered = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);

/** A longer plan is named by its first step. */
const MOST_SPELLED_OUT = 2;

function reasonAt(state: GameState, actions: Action[], lead: Advice['lead']): { reason: string; claims: Claim[] } {
  const [action] = actions;
  if (action?.type === 'end-phase') return { reason: 'the advisor finds nothing more that is worth doing', claims: [] };
  if (state.decision && action?.type === 'choose')
    return { reason: reasonForAnswer(state.decision, action.option, lead), claims: [] };
  const claims = claimsFor(state, actions);
  return { reason: reasonFor(claims, viewOf(state), courseOf(state, actions)), claims };
}

function worded(state: GameState, actions: Action[], { reason, claims }: ReturnType<typeof reasonAt>): Hint {
  const steps = saySteps(state, actions);
  const [first = '', ...rest] = steps.map(({ text }) => text);
  const then = steps.length > MOST_SPELLED_OUT ? [`${rest.length} more steps`] : rest.map(lowered);
  return { actions, steps, sentence: `${[first, ...then].join(', then ')}: ${reason}.`, claims };
}

/** Only the firm part is told: the rest will be planned again, so no reason may rest on it. */
export function explain(state: GameState, { actions, firm, lead }: Advice): Hint {
  const plan = courseOf(state, actions.slice(0, firm), mindOf()).map(({ action }) => action);
  return worded(state, plan, reasonAt(state, plan, lead));
}

/** The rest of a plan. An answer to an order's own question has that order's reason. */
function carryOn(state: GameState, rest: Action[]): Hint {
  const { resolving } = state;
  if (!resolving?.action) return worded(state, rest, reasonAt(state, rest, undefined));
  const whole = [resolving.action, ...resolving.answers.map(asAction), ...rest];
  return worded(state, rest, reasonAt({ world: resolving.from }, whole, undefined));
}

export const advise = (state: GameState, mind: Mind = mindOf()): Advice => adviseAt(mind, state, directPath(state));

/**
 * The best plan up to the next roll, or the best answer to the open decision. Null once the game is over. `intended` is
 * what is left of a Hint that the players have followed so far, and is kept to.
 */
export function hint(state: GameState, intended: readonly Action[] = []): Hint | null {
  if (state.world.ending) return null;
  const rest = courseOf(state, intended).map(({ action }) => action);
  return rest.length > 0 ? carryOn(state, rest) : explain(state, advise(state));
}
