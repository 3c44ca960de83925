import type { Action, GameState } from '../engine/app';
import { answerByHabit } from './habits';
import { fingerprintOf, imagine } from './imagine';
import type { PlanStep } from './sketch/draft';
import { sketchOf } from './sketch/sketch';
import type { Judge } from './value/judge';

/** A smaller difference between the sketch and the engine changes no plan. */
const TOLERANCE = 0.02;

export interface Vetted {
  /** The part of the plan that is legal however the dice fall. */
  actions: Action[];
  /** How many of them come before chance has had a say. */
  firm: number;
  /** A step that the engine refuses, or finds worse than the sketch does, and by how much. */
  fault?: { step: PlanStep; by: number };
}

/** Has the engine play a plan through, up to the first dice that could change what is legal. */
export function vet(judge: Judge, state: GameState, steps: readonly PlanStep[]): Vetted {
  const table = imagine(state, 0);
  const { world } = table;
  const actions: Action[] = [];
  let [firm, sure] = [0, true];
  for (const step of steps) {
    const { supplies, ammo } = world;
    const before = fingerprintOf(world);
    for (const action of step.actions) {
      // The engine asks nothing where only one answer is possible.
      if (action.type === 'choose' && !table.decision) continue;
      if (table.check(action)) return { actions, firm, ...(sure && { fault: { step, by: -Infinity } }) };
      table.act(action);
      actions.push(action);
      if (sure) firm++;
      if (fingerprintOf(world) !== before) break;
    }
    const asked = !!table.decision;
    answerByHabit(table);
    const [only, other] = step.outcomes;
    if (fingerprintOf(world) !== before) {
      // A Forage changes only the stores, so the rest must do without its find.
      if (actions.at(-1)?.type !== 'forage') break;
      Object.assign(world, { supplies, ammo });
      sure = false;
    } else if (asked || world.ending) break;
    else if (sure && only && !other) {
      const by = judge.worth(sketchOf(table)) - judge.worth(only.sketch);
      if (by < -TOLERANCE) return { actions, firm, fault: { step, by } };
    }
  }
  return { actions, firm };
}
