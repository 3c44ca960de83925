import { type Action, actionKey, applyAction, directPath, type GameState } from '../engine/app';
import { advise, explain, type Hint } from './hint';
import { prospects, tryOut } from './imagine';
import { type Mind, mindOf, soberJudge, TUNING_STRENGTH } from './mind';
import { sketchOf } from './sketch/sketch';
import type { Judge } from './value/judge';
import { chanceFrom } from './value/network';
import { saySteps } from './words/steps';

/** A run of a game's actions, from a state that is known. `first` counts the actions before it. */
export interface Stretch {
  first: number;
  state: GameState;
  actions: Action[];
}

export interface Mistake {
  /** How many actions came before it. */
  index: number;
  round: number;
  played: string;
  better: Hint;
  /** The estimated chance of winning after the better move, and after the one played. */
  chances: [better: number, played: number];
}

interface Moment {
  index: number;
  state: GameState;
  action: Action;
}

const MISTAKES = 3;
/** This many rounds' worst moments get a second, closer look. */
const SUSPECTS = 6;
const LEAST_COST = 0.002;

function* momentsOf({ first, state: start, actions }: Stretch): Generator<Moment> {
  let state = start;
  for (const [offset, action] of actions.entries()) {
    const outcome = applyAction(state, action);
    if (!outcome.ok) return;
    yield { index: first + offset, state, action };
    state = outcome.state;
  }
}

/** Judged by what the players knew, not by how the dice then fell. */
function chanceAfter({ judge, strength }: Mind, state: GameState, action: Action): number {
  if (action.type === 'end-phase') return chanceFrom(judge.worth(sketchOf(directPath(state))));
  let sum = 0;
  for (let sample = 0; sample < strength.samples; sample++) {
    const { table, certain } = tryOut(state, [action], sample);
    const chance = prospects(judge, table, certain ? strength.width : 1);
    if (certain) return chance;
    sum += chance;
  }
  return sum / strength.samples;
}

function weigh(mind: Mind, judge: Judge, moment: Moment) {
  const { state, action } = moment;
  const advice = advise(state, mind);
  const [better = action] = advice.actions;
  if (actionKey(better) === actionKey(action)) return [];
  const chanceWith = (move: Action) => chanceAfter({ ...mind, judge }, state, move);
  const chances: Mistake['chances'] = [chanceWith(better), chanceWith(action)];
  return [{ ...moment, advice, chances, cost: chances[0] - chances[1] }];
}

/** The worst moment of each of the worst rounds. */
function worst<Weighed extends Moment & { cost: number }>(moments: Weighed[], count: number): Weighed[] {
  const sorted = moments.filter(({ cost }) => cost >= LEAST_COST).sort((a, b) => b.cost - a.cost);
  const firstOf = (round: number) => sorted.find(({ state }) => state.world.round === round);
  return sorted.filter((moment) => moment === firstOf(moment.state.world.round)).slice(0, count);
}

/** The moments of a game that cost most, the worst first, each from a different round. */
export function review(stretches: readonly Stretch[]): Mistake[] {
  const [quick, careful, judge] = [mindOf(TUNING_STRENGTH), mindOf(), soberJudge()];
  const moments = stretches.flatMap((stretch) => [...momentsOf(stretch)]);
  const suspects = worst(
    moments.flatMap((moment) => weigh(quick, judge, moment)),
    SUSPECTS,
  );
  return worst(
    suspects.flatMap((moment) => weigh(careful, judge, moment)),
    MISTAKES,
  ).map(({ index, state, action, advice, chances }) => ({
    index,
    round: state.world.round,
    played: saySteps(state, [action])[0]?.text ?? '',
    better: explain(state, advice),
    chances,
  }));
}
