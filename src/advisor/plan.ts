import { type Action, actionKey } from '../engine/app';
import { canPay, type PlanStep } from './sketch/draft';
import { CAN_LEAD, type Piece } from './sketch/piece';
import type { Sketch } from './sketch/sketch';
import { mayEnd, offerSteps } from './sketch/steps';
import type { Judge } from './value/judge';
import { chanceFrom, worthFrom } from './value/network';

/** What an unspent Action is taken to bring, in log-odds, when unfinished plans are compared. */
export const ACTION_WORTH = 0.06;
/** A step must gain this much, so that nothing is done for its own sake. */
const EFFORT = 0.001;
const MOST_STEPS = 12;
/** For each plan that goes on with every piece, so many more go on with the piece that acted last. */
const FOLLOW_UPS = 12;

export interface Plan {
  before: Plan | undefined;
  step: PlanStep | undefined;
  /** The position that planning goes on from: after dice, the outcome nearest to the expected one. */
  sketch: Sketch;
  /** The log-odds of winning if the phase ends here. */
  worth: number;
  /** What `worth` has over the worth of `sketch`. */
  luck: number;
  promise: number;
}

export function unspent({ outlook, actions, refugeeMoves, pieces }: Sketch): number {
  if (outlook.known) return refugeeMoves * 0.4;
  let granted = 0;
  for (const piece of pieces) granted += piece.granted + (piece.flags & CAN_LEAD ? 0.5 : 0);
  return actions + 0.7 * granted;
}

export function startFrom(judge: Judge, sketch: Sketch): Plan {
  const worth = judge.worth(sketch);
  return { before: undefined, step: undefined, sketch, worth, luck: 0, promise: worth };
}

/** Averages chances, not log-odds, so that it gambles when behind and plays safe when ahead. */
function expectedOf({ outcomes, ends }: PlanStep, worths: readonly number[]): number {
  if (outcomes.length === 1 && !ends) return worths[0] ?? 0;
  const goingOn = outcomes.reduce((sum, { chance }, index) => sum + chance * chanceFrom(worths[index] ?? 0), 0);
  return worthFrom(ends ? ends.won + (1 - ends.won - ends.lost) * goingOn : goingOn);
}

export function extend(judge: Judge, before: Plan, step: PlanStep): Plan {
  const worths = step.outcomes.map(({ sketch }) => judge.worth(sketch));
  const expected = expectedOf(step, worths);
  let [sketch, offset] = [before.sketch, Infinity];
  step.outcomes.forEach((outcome, index) => {
    const miss = expected - (worths[index] ?? 0);
    if (Math.abs(miss) < Math.abs(offset)) [sketch, offset] = [outcome.sketch, miss];
  });
  const luck = before.luck - EFFORT;
  const worth = expected + luck;
  return { before, step, sketch, worth, luck: luck + offset, promise: worth + ACTION_WORTH * unspent(sketch) };
}

export function sequels(judge: Judge, plan: Plan, into: Plan[] = [], pieces?: readonly Piece[]): Plan[] {
  const offer = (step: PlanStep) => {
    if (step.actions.some(({ type }) => judge.barred.includes(type))) return -Infinity;
    const sequel = extend(judge, plan, step);
    into.push(sequel);
    return sequel.worth;
  };
  offerSteps(plan.sketch, offer, pieces);
  return into;
}

function actorIn(action: Action): string | undefined {
  if (action.type === 'choose') return action.option;
  if (action.type === 'move-train') return action.passengers?.[0] ?? action.train;
  return 'train' in action ? action.train : 'unit' in action ? action.unit : undefined;
}

/** The piece that a plan has just moved or readied, if it can do more. */
function atTheReady({ step, sketch }: Plan): Piece | undefined {
  const last = step?.outcomes.length === 1 ? step.actions.at(-1) : undefined;
  const id = last && actorIn(last);
  const piece = id === undefined ? undefined : sketch.pieces.find((one) => one.id === id);
  return piece && canPay(sketch, piece) ? piece : undefined;
}

export const stepsOf = (plan: Plan): PlanStep[] =>
  plan.before && plan.step ? [...stepsOf(plan.before), plan.step] : [];

function signature({ pieces, supplies, ammo, infection, actions, refugeeMoves }: Sketch): number {
  let sum = (((supplies * 32 + ammo) * 32 + infection) * 32 + actions) * 8 + refugeeMoves;
  for (const { key, granted, flags } of pieces) sum += key + (granted * (key % 1024) + flags) * 2 ** 30;
  return sum;
}

export interface Search {
  /** How many plans are carried from one step to the next. */
  width: number;
  /** The engine's word on a first step. */
  allows?(step: PlanStep): boolean;
  /** The first steps, where the engine has added some that a sketch cannot follow. */
  openings?: readonly Plan[];
  /** By `stepKey`, what the engine found a step to be worth over what the sketch says. */
  corrections?: ReadonlyMap<string, number>;
}

export const stepKey = ({ actions }: PlanStep): string => actions.map(actionKey).join();

function corrected(plan: Plan, corrections: ReadonlyMap<string, number>): Plan[] {
  const by = (plan.step && corrections.get(stepKey(plan.step))) ?? 0;
  return by > -Infinity ? [{ ...plan, worth: plan.worth + by, luck: plan.luck + by, promise: plan.promise + by }] : [];
}

/**
 * A beam search over the rest of the phase. A walk to a shot or to a bed looks poor until its second step, so many
 * plans outside the beam get that step too. Gives the best finished plan for each first step it kept, best first.
 */
export function searchPlans(judge: Judge, sketch: Sketch, { width, allows, openings, corrections }: Search): Plan[] {
  const root = startFrom(judge, sketch);
  const best = new Map<Plan, Plan>(mayEnd(sketch) ? [[root, root]] : []);
  const seen = new Set([signature(sketch)]);
  const openingOf = (plan: Plan): Plan => (plan.before?.before ? openingOf(plan.before) : plan);
  let plans = openings ? [...openings] : sequels(judge, root);
  for (let depth = 1; depth <= MOST_STEPS && plans.length > 0; depth++) {
    if (corrections?.size) plans = plans.flatMap((plan) => corrected(plan, corrections));
    const beam: [plan: Plan, only: Piece[] | undefined][] = [];
    let bar = -Infinity;
    for (const plan of plans.sort((a, b) => b.promise - a.promise)) {
      const isWide = beam.length < width;
      const actor = isWide || beam.length >= width * (1 + FOLLOW_UPS) ? undefined : atTheReady(plan);
      if (!isWide && !actor && plan.worth <= bar) continue;
      if (depth === 1 && plan.step && allows && !allows(plan.step)) continue;
      if (mayEnd(plan.sketch)) {
        const opening = openingOf(plan);
        if (plan.worth > (best.get(opening)?.worth ?? -Infinity)) best.set(opening, plan);
        bar = Math.max(bar, plan.worth);
      }
      if (!isWide && !actor) continue;
      const position = signature(plan.sketch);
      if (!seen.has(position)) beam.push([plan, actor && [actor]]);
      seen.add(position);
    }
    plans = [];
    for (const [plan, only] of beam) sequels(judge, plan, plans, only);
  }
  return best.size > 0 ? [...best.values()].sort((a, b) => b.worth - a.worth) : [root];
}
