import { type Action, actionKey, type Decision, type DirectPath, type GameState } from '../engine/app';
import { choose } from './habits';
import { tryOut } from './imagine';
import { mean } from './mean';
import type { Plan } from './plan';
import type { PlanStep } from './sketch/draft';
import { type Sketch, sketchOf } from './sketch/sketch';
import { isSketched, SKETCHED } from './sketch/steps';

// Steps that a sketch cannot follow: cards, items, abilities and whatever else a pack brings. The engine plays them.

const MOST_TARGETS = 8;
const MOST_TRIPS = 5;
/** So many trips may lead to the same action. */
const MOST_WAYS = 2;
const NO_TRIP = [...SKETCHED, 'give-rumor'] as const;

function sampled(
  state: GameState,
  actions: Action[],
  samples: number,
  first = tryOut(state, actions, 0, true),
): PlanStep[] {
  const tables = [first.table];
  while (!first.certain && tables.length < samples) tables.push(tryOut(state, actions, tables.length, true).table);
  const share = (outcome: string) => mean(tables.map(({ world }) => Number(world.ending?.outcome === outcome)));
  const ends = { won: share('won'), lost: share('lost') };
  if (ends.lost === 1) return [];
  const goingOn = tables.filter(({ world }) => !world.ending);
  const shown = goingOn.length > 0 ? goingOn : [first.table];
  const outcomes = shown.map((table) => ({ chance: 1 / shown.length, sketch: sketchOf(table) }));
  return [{ actions, outcomes, ...(goingOn.length < tables.length && { ends }) }];
}

/** Of many spaces, those with Zeds come first. */
function targetsOf({ options }: Decision, { world }: DirectPath): string[] {
  const zeds = (option: string) => world.units.filter(({ at, role }) => at === option && role.endsWith('zed')).length;
  return options.toSorted((a, b) => zeds(b) - zeds(a)).slice(0, MOST_TARGETS);
}

/** One step for each answer to the question that the last action asks first. */
export function playedSteps(state: GameState, table: DirectPath, actions: Action[], samples: number): PlanStep[] {
  const first = tryOut(state, actions, 0, true);
  if (!first.asked) return sampled(state, actions, samples, first);
  return targetsOf(first.asked, table).flatMap((option) => sampled(state, [...actions, choose(option)], samples));
}

export const extraActions = (table: DirectPath): Action[] =>
  table.candidates().filter((action) => !isSketched(table, action) && !table.check(action));

/** The best moves among `openings` that allow an action which is not on offer now, each followed by that action. */
export function tripsToUse(
  table: DirectPath,
  { outlook }: Sketch,
  openings: readonly Plan[],
  atHand: readonly Action[],
): Action[][] {
  const times = new Map(atHand.map((action) => [actionKey(action), MOST_WAYS]));
  const visited = new Set<string>();
  const trips: Action[][] = [];
  const planned = (action: Action) => times.get(actionKey(action)) ?? 0;
  const isWanted = (action: Action) => !isSketched(table, action) && planned(action) < MOST_WAYS;
  for (const { step } of openings.toSorted((a, b) => b.worth - a.worth)) {
    const [move, more] = step?.actions ?? [];
    if (!move || more || step?.outcomes.length !== 1 || (move.type !== 'move' && move.type !== 'move-train')) continue;
    const [mover] = move.type === 'move' ? [move.unit] : (move.passengers ?? []);
    if (!mover || visited.has(mover + move.to)) continue;
    visited.add(mover + move.to);
    for (const action of outlook.lore.actionsWith(mover, move.to, NO_TRIP, isWanted)) {
      times.set(actionKey(action), planned(action) + 1);
      trips.push([move, action]);
    }
    if (trips.length >= MOST_TRIPS) break;
  }
  return trips;
}
