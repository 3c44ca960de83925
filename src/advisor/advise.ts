import type { Action, Decision, GameState, Simulation } from '../engine';
import { choose, END_PHASE, habit, isAboutFoes } from './habits';
import { playedSteps, prospects, tryOut } from './imagine';
import { actionsOf, extend, searchPlans, startFrom } from './plan';
import { sketchOf } from './sketch/sketch';
import { SKETCHED } from './sketch/steps';
import { Judge } from './value/judge';
import { chanceFrom, Network } from './value/network';
import weights from './value/weights.json';

/** How hard the advisor thinks, counted in plans and imagined games, never in time. */
export interface Strength {
  width: number;
  samples: number;
  /** Whether it also thinks about decisions that a rule of thumb answers well. */
  thorough: boolean;
}

export const HINT_STRENGTH: Strength = { width: 8, samples: 12, thorough: true };
export const TUNING_STRENGTH: Strength = { width: 2, samples: 4, thorough: false };

export interface Mind {
  judge: Judge;
  strength: Strength;
}

export const mindOf = (strength = HINT_STRENGTH, network = new Network(weights)): Mind => ({
  judge: new Judge(network),
  strength,
});

export interface Advice {
  /** The plan, in order. The first is legal now; the rest hold if the dice fall as expected. */
  actions: Action[];
  /** The estimated chance of winning, when it was worked out. */
  chance?: number;
}

const needsEngine = (action: Action): boolean =>
  !SKETCHED.includes(action.type) || (action.type === 'shoot' && !!action.combine);

/** These are free and can be taken back, so each must be a gain in itself, or advice could go in circles. */
const REPEATABLE: readonly Action['type'][] = ['give-rumor', 'leave-train'];

function planPhase({ judge, strength }: Mind, state: GameState, table: Simulation): Advice {
  const special = table.candidates().filter((action) => needsEngine(action) && !table.check(action));
  const sketch = sketchOf(table);
  const root = startFrom(judge, sketch);
  const extras = special.flatMap((action) =>
    playedSteps(state, action, Math.min(6, strength.samples)).filter(
      (step) => !REPEATABLE.includes(action.type) || extend(judge, root, step).worth > root.worth,
    ),
  );
  const [plan] = searchPlans(judge, sketch, {
    width: strength.width,
    extras,
    allows: ({ actions: [action] }) => !!action && !table.check(action),
  });
  const actions = plan ? actionsOf(plan) : [];
  const chance = plan && chanceFrom(plan.worth);
  if (plan && actions.length > 0) return { actions, chance };
  const last = table.check(END_PHASE) ? table.legalActions().slice(0, 1) : [END_PHASE];
  return { actions: last, chance };
}

/** The average chance of winning after some actions. */
export function prospectsAfter({ judge, strength }: Mind, state: GameState, actions: readonly Action[]): number {
  let sum = 0;
  for (let sample = 0; sample < strength.samples; sample++) {
    const { table, certain } = tryOut(state, actions, sample);
    if (certain) return prospects(judge, table, table.world.phase === 'action' && strength.thorough ? 1 : 0);
    sum += prospects(judge, table, 0);
  }
  return sum / strength.samples;
}

function isPlain(table: Simulation, decision: Decision, { thorough }: Strength): boolean {
  const { routine, rule, combat } = decision;
  if (rule === 'zeds.activate' || routine?.group === 'rerolls') return true;
  if (routine) return !routine.matters && (routine.group !== 'saving-rolls' || !thorough) && !combat;
  return !thorough && (rule === 'fight.attack' || isAboutFoes(table, decision));
}

/** Another answer must beat the rule of thumb by this factor, since samples are few. */
const MARGIN = 1.003;

function decide(mind: Mind, state: GameState, table: Simulation, decision: Decision): Advice {
  const usual = habit(table, decision);
  if (isPlain(table, decision, mind.strength)) return { actions: [choose(usual)] };
  let [best, chance] = [usual, prospectsAfter(mind, state, [choose(usual)])];
  let bar = chance * MARGIN;
  for (const option of decision.options) {
    const prospect = option === usual ? 0 : prospectsAfter(mind, state, [choose(option)]);
    if (prospect > bar) [best, chance, bar] = [option, prospect, prospect];
  }
  return { actions: [choose(best)], chance };
}

/** `table` is the same game as `state`, and is only read. */
export const adviseAt = (mind: Mind, state: GameState, table: Simulation): Advice =>
  table.decision ? decide(mind, state, table, table.decision) : planPhase(mind, state, table);
