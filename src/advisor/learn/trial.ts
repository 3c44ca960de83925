import { type DirectPath, directPath } from '../../engine/app';
import { answerByHabit, END_PHASE, passPhase } from '../habits';
import { redeal, worthOfEnding } from '../imagine';
import { searchPlans, sequels, startFrom, stepsOf } from '../plan';
import { sketchOf } from '../sketch/sketch';
import type { Judge } from '../value/judge';
import { type Example, exampleOf } from './record';

/** A position at the end of a phase, and at the end of the next Action Phase, or how the game came out before that. */
interface Variant {
  before: Example;
  after: { example: Example; luck: number } | number;
}

/**
 * One position with and without an extra action, each played on with the same cards and dice. The worth of an action
 * is far smaller than the luck of a round, so it shows only when the luck is shared.
 */
export type Trial = Variant[];

const EXTRA_ACTIONS = 3;

function playOn(table: DirectPath, judge: Judge, seed: number): Variant[] {
  if (table.world.ending || table.check(END_PHASE)) return [];
  const before = exampleOf(sketchOf(table));
  redeal(table, seed);
  passPhase(table);
  while (!table.world.ending) {
    const [plan] = searchPlans(judge, sketchOf(table), { width: 1 });
    if (!plan) return [];
    // A trial that stopped in the PRFN phase would only compare the estimate with itself: no Zed has moved yet.
    if (table.world.phase === 'action')
      return [{ before, after: { example: exampleOf(plan.sketch), luck: plan.luck } }];
    for (const action of stepsOf(plan).flatMap(({ actions }) => actions)) {
      if (table.world.ending || table.check(action)) break;
      table.act(action);
      answerByHabit(table);
    }
    if (!table.world.ending && !passPhase(table)) return [];
  }
  return [{ before, after: worthOfEnding(table.world) }];
}

export function trialAt({ world }: DirectPath, judge: Judge, random: () => number): Trial {
  const seed = Math.floor(random() * 2 ** 30);
  const withSpareAction = () => {
    const table = directPath({ world });
    table.world[world.phase === 'prfn' ? 'refugeeMoves' : 'eventActions']++;
    return table;
  };
  const choices = sequels(judge, startFrom(judge, sketchOf(withSpareAction())))
    .sort((a, b) => b.worth - a.worth)
    .flatMap(({ step }) => step?.actions.slice(0, 1) ?? []);
  const trial = playOn(directPath({ world }), judge, seed);
  for (let tried = 0; tried < EXTRA_ACTIONS; tried++) {
    // Mostly the better actions, since those are the ones that a plan has to tell apart.
    const [action] = choices.splice(Math.floor(choices.length * random() ** 3), 1);
    const table = withSpareAction();
    if (!action || table.check(action)) continue;
    table.act(action);
    trial.push(...playOn(answerByHabit(table), judge, seed));
  }
  return trial;
}
