import type { Action, Decision, DirectPath, GameState } from '../engine/app';
import { choose, END_PHASE, habit, isAboutFoes, isGift } from './habits';
import { playedSteps, prospects, tryOut } from './imagine';
import { actionsOf, extend, type Plan, searchPlans, startFrom, stepsOf } from './plan';
import { sketchOf } from './sketch/sketch';
import { isSketched } from './sketch/steps';
import { Judge } from './value/judge';
import { Network } from './value/network';
import weights from './value/weights.json' with { type: 'json' };

/** How hard the advisor thinks, counted in plans and imagined games, never in time. */
export interface Strength {
  width: number;
  samples: number;
  /** Whether it also thinks where a rule of thumb does well, and plans afresh after every action. */
  thorough: boolean;
}

export const HINT_STRENGTH: Strength = { width: 6, samples: 12, thorough: true };
export const TUNING_STRENGTH: Strength = { width: 2, samples: 2, thorough: false };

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
  /** How many of them can be played before dice or cards change anything that matters. */
  firm: number;
  /** For an answer that was weighed: the estimated chance of winning after it, and after the next best. */
  chances?: [best: number, next: number];
}

/** These are free and can be taken back, so each must be a gain in itself, or advice could go in circles. */
const REPEATABLE: readonly Action['type'][] = ['give-rumor', 'leave-train'];

function firmActions(plan: Plan): number {
  let count = 0;
  for (const { actions, outcomes } of stepsOf(plan)) {
    count += actions.length;
    if (outcomes.length > 1 && actions[0]?.type !== 'forage') break;
  }
  return count;
}

function planPhase({ judge, strength }: Mind, state: GameState, table: DirectPath): Advice {
  const special = table.candidates().filter((action) => !isSketched(action) && !table.check(action));
  const gift = special.find(isGift);
  if (gift && !strength.thorough) return { actions: [gift], firm: 1 };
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
  if (plan && actions.length > 0) return { actions, firm: firmActions(plan) };
  const last = table.check(END_PHASE) ? table.legalActions().slice(0, 1) : [END_PHASE];
  return { actions: last, firm: 1 };
}

/** The average chance of winning after some actions. */
function prospectsAfter({ judge, strength }: Mind, state: GameState, actions: readonly Action[]): number {
  let sum = 0;
  for (let sample = 0; sample < strength.samples; sample++) {
    const { table, certain } = tryOut(state, actions, sample);
    if (certain) return prospects(judge, table, table.world.phase === 'action' && strength.thorough ? 1 : 0);
    sum += prospects(judge, table, 0);
  }
  return sum / strength.samples;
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
      const chance = prospectsAfter(mind, state, [choose(option)]);
      return { option, chance, rank: option === usual ? chance * MARGIN : chance };
    })
    .sort((a, b) => b.rank - a.rank);
  return { actions: [choose(best?.option ?? usual)], firm: 1, chances: best && next && [best.chance, next.chance] };
}

/** `table` is the same game as `state`, and is only read. */
export const adviseAt = (mind: Mind, state: GameState, table: DirectPath): Advice =>
  table.decision ? decide(mind, state, table, table.decision) : planPhase(mind, state, table);
