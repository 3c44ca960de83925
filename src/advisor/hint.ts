import {
  type Action,
  asAction,
  directPath,
  type GameState,
  harmsOf,
  harmsOfPlan,
  type Stake,
  sayStake,
  viewOf,
} from '../engine/app';
import { adviseAt } from './advise';
import { type Claim, claimsFor } from './claims';
import { courseOf, type Leg } from './course';
import { type Advice, type Mind, mindOf } from './mind';
import { reasonFor, reasonForAnswer } from './words/reason';
import { type SaidStep, saySteps } from './words/steps';

export interface Hint {
  /** The whole plan, answers included. */
  actions: Action[];
  /** Only the last can roll dice. */
  steps: SaidStep[];
  /** The plan, its reason and the harms that it brings. */
  sentence: string;
  /** What the reason is made from. */
  claims: Claim[];
  harms: Stake[];
}

const lowered = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);

/** A longer plan is named by its first step. */
const MOST_SPELLED_OUT = 2;

type Grounds = Pick<Hint, 'claims' | 'harms'> & { reason: string };

/** What is to be done up to the next roll. `isKept` if it is the rest of an earlier plan. */
type Course = Pick<Advice, 'actions' | 'lead'> & { isKept?: boolean };

function groundsForOrders(state: GameState, actions: Action[]): Grounds {
  const claims = claimsFor(state, actions);
  const reason = reasonFor(claims, viewOf(state), courseOf(state, actions));
  return { reason, claims, harms: harmsOfPlan(state, actions) };
}

function groundsFor(state: GameState, { actions, lead, isKept }: Course): Grounds {
  const { decision, resolving } = state;
  // An answer to an order's own question has that order's reason.
  if (isKept && resolving?.action) {
    const given = [resolving.action, ...resolving.answers.map(asAction)];
    return groundsForOrders({ world: resolving.from }, [...given, ...actions]);
  }
  const [action] = actions;
  if (decision && action?.type === 'choose')
    return { reason: reasonForAnswer(decision, action.option, lead), claims: [], harms: harmsOf(state, action) };
  if (action?.type === 'end-phase')
    return { reason: 'the advisor finds nothing more that is worth doing', claims: [], harms: harmsOf(state, action) };
  return groundsForOrders(state, actions);
}

export function worded(state: GameState, course: Course): Hint {
  const { actions } = course;
  const { reason, claims, harms } = groundsFor(state, course);
  const steps = saySteps(state, actions);
  const [first = '', ...rest] = steps.map(({ text }) => text);
  const then = steps.length > MOST_SPELLED_OUT ? [`${rest.length} more steps`] : rest.map(lowered);
  const sentence = [`${[first, ...then].join(', then ')}: ${reason}.`, ...harms.map(sayStake)].join(' ');
  return { actions, steps, sentence, claims, harms };
}

const actionsOf = (legs: Leg[]) => legs.map(({ action }) => action);

/** Only the firm part of a plan: the rest will be planned again, so no reason may rest on it. */
const settled = (state: GameState, { actions, firm, lead }: Advice, mind: Mind): Course => ({
  actions: actionsOf(courseOf(state, actions.slice(0, firm), mind)),
  lead,
});

export const explain = (state: GameState, advice: Advice): Hint => worded(state, settled(state, advice, mindOf()));

export const advise = (state: GameState, mind: Mind = mindOf()): Advice => adviseAt(mind, state, directPath(state));

/** `intended` is what is left of a Hint that the players have followed so far, and is kept to. */
export function courseFor(state: GameState, intended: readonly Action[], mind: Mind = mindOf()): Course {
  const actions = actionsOf(courseOf(state, intended));
  return actions.length > 0 ? { actions, isKept: true } : settled(state, advise(state, mind), mind);
}

/** The best plan up to the next roll, or the best answer to the open decision. Null once the game is over. */
export const hint = (state: GameState, intended: readonly Action[] = []): Hint | null =>
  state.world.ending ? null : worded(state, courseFor(state, intended));
