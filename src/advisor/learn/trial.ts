import { type DirectPath, directPath, total } from '../../engine/app';
import { answerByHabit, END_PHASE, passPhase } from '../habits';
import { redeal, shareDice } from '../imagine';
import { ACTION_WORTH, searchPlans, sequels, startFrom, stepsOf } from '../plan';
import { BED, siteOf, TOWN } from '../sketch/map';
import { type Sketch, sketchOf } from '../sketch/sketch';
import type { Judge } from '../value/judge';
import { type Example, outcomeOf, Recorder, type Sheet } from './record';
import { whatIf } from './what-ifs';

/** A position at the end of a phase, and at the end of the next Action Phase, or how the game came out before that. */
interface Variant {
  before: Example;
  after: Example | number;
}

/**
 * One position as it is, with an extra action, and with something changed, each played on with the same cards and dice.
 * The worth of an action is far smaller than the luck of a round, so it shows only when the luck is shared.
 */
export interface Trial {
  sheet: Sheet;
  variants: Variant[];
}

const VARIANTS = { action: { actions: 4, whatIfs: 4 }, prfn: { actions: 3, whatIfs: 3 } };
/** In Actions: a Character Action that a sketch cannot follow. */
const UNPLAYED = 0.3;

function takeOwnActions(table: DirectPath): void {
  for (const { id, profile } of sketchOf(table).pieces) {
    const ability = profile.ownAction;
    const action = ability && ({ type: 'use-ability', unit: id, ability } as const);
    if (action && !table.check(action)) table.act(action);
  }
}

const unplayedIn = ({ pieces }: Sketch): number =>
  total(
    pieces.map(({ profile, site }) =>
      profile.leadership || profile.ownAction || site === siteOf(TOWN, BED) ? 0 : Math.min(1, profile.characterActions),
    ),
  );

function playOn(table: DirectPath, judge: Judge, seed: number, recorder: Recorder): Variant[] {
  if (table.world.ending || table.check(END_PHASE)) return [];
  const before = recorder.exampleOf(sketchOf(table));
  shareDice(table, seed);
  passPhase(table);
  while (!table.world.ending) {
    const isOver = table.world.phase === 'action';
    if (isOver) takeOwnActions(table);
    const [plan] = searchPlans(judge, sketchOf(table), { width: 1 });
    if (!plan) return [];
    // A trial that stopped in the PRFN phase would only compare the estimate with itself: no Zed has moved yet.
    if (isOver) {
      const luck = plan.luck + ACTION_WORTH * UNPLAYED * unplayedIn(plan.sketch);
      return [{ before, after: recorder.exampleOf(plan.sketch, luck) }];
    }
    for (const action of stepsOf(plan).flatMap(({ actions }) => actions)) {
      if (table.world.ending || table.check(action)) break;
      table.act(action);
      answerByHabit(table);
    }
    if (!table.world.ending && !passPhase(table)) return [];
  }
  const after = outcomeOf(table);
  return after === undefined ? [] : [{ before, after }];
}

export function trialAt(start: DirectPath, judge: Judge, random: () => number): Trial {
  const seed = Math.floor(random() * 2 ** 30);
  const dealt = directPath({ world: start.world });
  redeal(dealt, seed);
  const { world } = dealt;
  const isPrfn = world.phase === 'prfn';
  const { actions, whatIfs } = VARIANTS[isPrfn ? 'prfn' : 'action'];
  const withSpareAction = () => {
    const table = directPath({ world });
    table.world[isPrfn ? 'refugeeMoves' : 'eventActions']++;
    return table;
  };
  const sketch = sketchOf(withSpareAction());
  const choices = sequels(judge, startFrom(judge, sketch))
    .sort((a, b) => b.worth - a.worth)
    .flatMap(({ step }) => step?.actions.slice(0, 1) ?? []);
  const tables = [directPath({ world })];
  for (let tried = 0; tried < actions; tried++) {
    // Mostly the better actions, since those are the ones that a plan has to tell apart.
    const [action] = choices.splice(Math.floor(choices.length * random() ** 3), 1);
    if (!action) continue;
    const table = withSpareAction();
    if (table.check(action)) continue;
    table.act(action);
    tables.push(answerByHabit(table));
  }
  for (let tried = 0; tried < whatIfs; tried++) {
    const changed = whatIf(dealt, sketch, random);
    if (changed) tables.push(directPath({ world: changed }));
  }
  const recorder = new Recorder();
  const variants = tables.flatMap((table) => playOn(table, judge, seed, recorder));
  return { sheet: recorder.sheet, variants };
}
