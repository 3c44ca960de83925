import type { Action, DirectPath, GameState } from '../engine/app';
import { answer } from './answer';
import { extraActions, playedSteps, tripsToUse } from './extras';
import { END_PHASE } from './habits';
import type { Advice, Mind } from './mind';
import { extend, type Plan, type Search, searchPlans, sequels, startFrom, stepKey, stepsOf, unspent } from './plan';
import type { PlanStep } from './sketch/draft';
import { sketchOf } from './sketch/sketch';
import { isSketched } from './sketch/steps';
import { vet } from './vet';

/** What is free and has no limit can be taken back, so it must be a gain in itself, or advice could go in circles. */
function isRepeatable({ game }: DirectPath, action: Action): boolean {
  if (action.type !== 'use-ability') return action.type === 'give-rumor' || action.type === 'leave-train';
  const { abilities = [] } = game.rules.units.get(game.byId.get(action.unit)?.is ?? '') ?? {};
  return abilities.some(({ id, kind, power }) => id === action.ability && kind === 'action' && !power?.cost);
}

/** The engine may send the search back this often. */
const MOST_CORRECTIONS = 6;

/** More Actions at no cost, which there is never a reason to put off. */
const isGift = (root: Plan, { step, sketch, worth }: Plan): boolean =>
  step?.actions.length === 1 &&
  step.outcomes.length === 1 &&
  unspent(sketch) > unspent(root.sketch) &&
  worth > root.worth - 0.002;

/** An Action paid for a look at the next card. A few samples would judge it by the cards that they happen to show. */
const isPeek = ({ sketch: now }: Plan, { sketch }: Plan): boolean =>
  sketch.outlook.key !== now.outlook.key && unspent(sketch) < unspent(now);

/** A plan holds at most one power, so what follows one is planned again: a second power may be better. */
function untilPower(table: DirectPath, [first]: readonly PlanStep[]): number {
  const isPower = first?.actions.some((action) => action.type !== 'choose' && !isSketched(table, action));
  return first && isPower ? first.actions.length : Infinity;
}

function planPhase({ judge, strength }: Mind, state: GameState, table: DirectPath): Advice {
  const sketch = sketchOf(table);
  const root = startFrom(judge, sketch);
  const mayUse = ({ type }: Action) => !judge.barred.includes(type);
  const played = (actions: Action[]) =>
    playedSteps(state, table, actions, Math.min(6, strength.samples))
      .map((step) => extend(judge, root, step))
      .filter((plan) => !isPeek(root, plan));
  const atHand = extraActions(table);
  const openings: Plan[] = [];
  for (const action of atHand.filter(mayUse)) {
    const plans = played([action]).filter(({ worth }) => !isRepeatable(table, action) || worth > root.worth);
    if (plans.some((plan) => isGift(root, plan))) return { actions: [action], firm: 1 };
    openings.push(...plans);
  }
  const sketched = sequels(judge, root);
  const trips = strength.thorough && unspent(sketch) >= 1 ? tripsToUse(table, sketch, sketched, atHand) : [];
  openings.push(...sketched, ...trips.filter((trip) => trip.every(mayUse)).flatMap(played));

  const corrections = new Map<string, number>();
  const allows: Search['allows'] = ({ actions: [action] }) => !!action && !table.check(action);
  for (let tries = 0; tries <= MOST_CORRECTIONS; tries++) {
    const [plan = root] = searchPlans(judge, sketch, { width: strength.width, openings, corrections, allows });
    const steps = stepsOf(plan);
    const { actions, firm, fault } = vet(judge, state, steps);
    const isNews =
      fault && tries < MOST_CORRECTIONS && (fault.by === -Infinity || !corrections.has(stepKey(fault.step)));
    if (isNews) corrections.set(stepKey(fault.step), fault.by);
    else if (actions.length > 0) return { actions, firm: Math.min(firm, untilPower(table, steps)) };
    else break;
  }
  const last = table.check(END_PHASE) ? table.legalActions().filter(mayUse).slice(0, 1) : [END_PHASE];
  return { actions: last, firm: 1 };
}

/** `table` is the same game as `state`, and is only read. */
export const adviseAt = (mind: Mind, state: GameState, table: DirectPath): Advice =>
  table.decision ? answer(mind, state, table, table.decision) : planPhase(mind, state, table);
