import { type Action, type Decision, type DirectPath, type GameState, PACKS } from '../engine/app';
import { extraActions, playedSteps, tripsToUse } from './extras';
import { choose, END_PHASE, habit, isAboutFoes } from './habits';
import { prospects, tryOut } from './imagine';
import { extend, type Plan, type Search, searchPlans, sequels, startFrom, stepKey, stepsOf, unspent } from './plan';
import { sketchOf } from './sketch/sketch';
import { Judge } from './value/judge';
import { Network } from './value/network';
import weights from './value/weights.json' with { type: 'json' };
import { vet } from './vet';

/** How hard the advisor thinks, counted in plans and imagined games, never in time. */
export interface Strength {
  width: number;
  samples: number;
  /** Whether it also thinks where a rule of thumb does well, and about walking somewhere to use a power. */
  thorough: boolean;
}

export const HINT_STRENGTH: Strength = { width: 6, samples: 12, thorough: true };
export const TUNING_STRENGTH: Strength = { width: 2, samples: 2, thorough: false };

export interface Mind {
  judge: Judge;
  strength: Strength;
}

export const mindOf = (
  strength = HINT_STRENGTH,
  network = new Network(weights),
  barred: readonly string[] = [],
): Mind => ({
  judge: new Judge(network, barred),
  strength,
});

/** The types of action that some packs bring. */
export const barredWithout = (packs: readonly string[]): string[] =>
  PACKS.filter(({ id }) => packs.includes(id)).flatMap(({ actions = {} }) => Object.keys(actions));

export interface Advice {
  /** The plan, in order, as far as it is legal however the dice fall. */
  actions: Action[];
  /** How many of them can be played before there is anything new to think about. */
  firm: number;
  /** For an answer that was weighed: whether it beats the next best by more than noise could. */
  lead?: 'clear' | 'slight';
}

/** These are free and can be taken back, so each must be a gain in itself, or advice could go in circles. */
const REPEATABLE: readonly Action['type'][] = ['give-rumor', 'leave-train'];

/** The engine may send the search back this often. */
const MOST_CORRECTIONS = 6;

/** More Actions at no cost, which there is never a reason to put off. */
const isGift = (root: Plan, { step, sketch, worth }: Plan): boolean =>
  step?.actions.length === 1 &&
  step.outcomes.length === 1 &&
  unspent(sketch) > unspent(root.sketch) &&
  worth > root.worth - 0.002;

function planPhase({ judge, strength }: Mind, state: GameState, table: DirectPath): Advice {
  const sketch = sketchOf(table);
  const root = startFrom(judge, sketch);
  const mayUse = ({ type }: Action) => !judge.barred.includes(type);
  const played = (actions: Action[]) =>
    playedSteps(state, table, actions, Math.min(6, strength.samples)).map((step) => extend(judge, root, step));
  const atHand = extraActions(table);
  const openings: Plan[] = [];
  for (const action of atHand.filter(mayUse)) {
    const plans = played([action]).filter(({ worth }) => !REPEATABLE.includes(action.type) || worth > root.worth);
    if (plans.some((plan) => isGift(root, plan))) return { actions: [action], firm: 1 };
    openings.push(...plans);
  }
  const sketched = sequels(judge, root);
  const trips = strength.thorough && unspent(sketch) >= 1 ? tripsToUse(sketch, sketched, atHand) : [];
  openings.push(...sketched, ...trips.filter((trip) => trip.every(mayUse)).flatMap(played));

  const corrections = new Map<string, number>();
  const allows: Search['allows'] = ({ actions: [action] }) => !!action && !table.check(action);
  for (let tries = 0; tries <= MOST_CORRECTIONS; tries++) {
    const [plan = root] = searchPlans(judge, sketch, { width: strength.width, openings, corrections, allows });
    const { actions, firm, fault } = vet(judge, state, stepsOf(plan));
    const isNews =
      fault && tries < MOST_CORRECTIONS && (fault.by === -Infinity || !corrections.has(stepKey(fault.step)));
    if (isNews) corrections.set(stepKey(fault.step), fault.by);
    else if (actions.length > 0) return { actions, firm };
    else break;
  }
  const last = table.check(END_PHASE) ? table.legalActions().filter(mayUse).slice(0, 1) : [END_PHASE];
  return { actions: last, firm: 1 };
}

/** The chance of winning after some actions, in each imagined game. */
function prospectsAfter({ judge, strength }: Mind, state: GameState, actions: readonly Action[]): number[] {
  const chances: number[] = [];
  for (let sample = 0; sample < strength.samples; sample++) {
    const { table, certain } = tryOut(state, actions, sample, true);
    const width = certain && table.world.phase === 'action' && strength.thorough ? 1 : 0;
    const chance = prospects(judge, table, width);
    if (certain) return Array.from({ length: strength.samples }, () => chance);
    chances.push(chance);
  }
  return chances;
}

const meanOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Compares game by game, so that the luck which both share cancels out. */
function isClearlyAbove(best: readonly number[], next: readonly number[]): boolean {
  const leads = best.map((chance, sample) => chance - (next[sample] ?? 0));
  const lead = meanOf(leads);
  return lead > 0.01 && lead > 3 * Math.sqrt(meanOf(leads.map((one) => (one - lead) ** 2)) / leads.length);
}

function isPlain(table: DirectPath, decision: Decision, { thorough }: Strength): boolean {
  const { routine, rule } = decision;
  if (rule === 'zeds.activate' || routine?.group === 'rerolls') return true;
  if (routine) return routine.group === 'saving-rolls' ? !thorough : !routine.matters;
  return !thorough && (rule === 'fight.attack' || isAboutFoes(table, decision));
}

/** Another answer must beat the rule of thumb by this factor, since samples are few. */
const MARGIN = 1.003;

function decide(mind: Mind, state: GameState, table: DirectPath, decision: Decision): Advice {
  const usual = habit(table, decision);
  if (isPlain(table, decision, mind.strength)) return { actions: [choose(usual)], firm: 1 };
  const [best, next] = decision.options
    .map((option) => {
      const chances = prospectsAfter(mind, state, [choose(option)]);
      return { option, chances, rank: meanOf(chances) * (option === usual ? MARGIN : 1) };
    })
    .sort((a, b) => b.rank - a.rank);
  const lead = best && next && isClearlyAbove(best.chances, next.chances) ? 'clear' : 'slight';
  return { actions: [choose(best?.option ?? usual)], firm: 1, lead };
}

/** `table` is the same game as `state`, and is only read. */
export const adviseAt = (mind: Mind, state: GameState, table: DirectPath): Advice =>
  table.decision ? decide(mind, state, table, table.decision) : planPhase(mind, state, table);
