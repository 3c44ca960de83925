import { type DirectPath, directPath, disguise } from '../../engine/app';
import { answerByHabit, END_PHASE } from '../habits';
import { ROUNDS_AHEAD, worthOfEnding } from '../imagine';
import { searchPlans, sequels, startFrom } from '../plan';
import { sketchOf } from '../sketch/sketch';
import type { Judge } from '../value/judge';
import { type Example, exampleOf } from './record';

/** A position at the end of a phase, and at the end of the next one, or how the game came out before that. */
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
  disguise(table.game, seed, ROUNDS_AHEAD);
  table.act(END_PHASE);
  answerByHabit(table);
  if (table.world.ending) return [{ before, after: worthOfEnding(table.world) }];
  return searchPlans(judge, sketchOf(table), { width: 1 })
    .slice(0, 1)
    .map(({ sketch, luck }) => ({ before, after: { example: exampleOf(sketch), luck } }));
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
