import { type Action, actionKey, applyAction, directPath, type GameState, readState } from '../engine/app';
import { advise, explain, type Hint } from './hint';
import { prospects, tryOut } from './imagine';
import { mean } from './mean';
import { type Advice, type Mind, mindOf, soberJudge, TUNING_STRENGTH } from './mind';
import { sketchOf } from './sketch/sketch';
import { horizonOf, leadOf, type Result, Trials } from './trial';
import { chanceFrom } from './value/network';
import { saySteps } from './words/steps';

/** A run of a game's actions, from a state that is known. `first` counts the actions before it. */
export interface Stretch {
  first: number;
  state: GameState;
  actions: Action[];
}

/** A stretch whose state is as it was stored, unchecked. */
export type StoredStretch = Omit<Stretch, 'state'> & { snapshot: unknown };

export interface Mistake {
  /** How many actions came before it. */
  index: number;
  round: number;
  played: string;
  better: Hint;
  /** How often each of the two moves was played out. */
  games: number;
  /** The share of those games that was won, or that was lost by a round if they were broken off there. */
  figure?: { better: number; played: number; lostBy?: number };
}

interface Moment {
  index: number;
  state: GameState;
  action: Action;
  /** What the players went on to do before they learned anything new. */
  sequel: Action[];
}

interface Suspect extends Moment {
  cost: number;
}

const MISTAKES = 3;
/** The worst moments of this many rounds are played out, besides those of the last. */
const SUSPECTS = 5;
const LAST_SUSPECTS = 2;
const LEAST_SUSPICION = 0.01;
/** A moment is dropped after any of these numbers of games, unless the better move is ahead in them. */
const BATCHES = [10, 20, 40];
/** A first look at a last round. Its games are not used again, since they were picked for looking bad. */
const GLANCES = [101, 102, 103, 104];
/** Of the time that a Review takes, roughly. */
const SEARCH_SHARE = 0.25;

function momentsOf({ first, state: start, actions }: Stretch): Moment[] {
  const moments: Moment[] = [];
  let [state, blindSince] = [start, 0];
  for (const [offset, action] of actions.entries()) {
    const outcome = applyAction(state, action);
    if (!outcome.ok) break;
    for (const { sequel } of moments.slice(blindSince)) sequel.push(action);
    moments.push({ index: first + offset, state, action, sequel: [] });
    if (outcome.events.some(({ reveals }) => reveals)) blindSince = moments.length;
    state = outcome.state;
  }
  return moments;
}

/** An order together with the answers that complete it. */
function moveOf({ action, sequel }: Moment): Action[] {
  const next = sequel.findIndex(({ type }) => type !== 'choose');
  return [action, ...(next < 0 ? sequel : sequel.slice(0, next))];
}

const planOf = ({ actions, firm }: Advice): Action[] => actions.slice(0, firm);

function otherAdvice(mind: Mind, { state, action }: Moment): Advice | undefined {
  const advice = advise(state, mind);
  return actionKey(advice.actions[0] ?? action) === actionKey(action) ? undefined : advice;
}

/** A lone order such as Initiative says little, so the advice goes on to what it makes possible. */
function spelledOut(mind: Mind, state: GameState, advice: Advice): Advice {
  const [first] = advice.actions;
  if (state.decision || !first || first.type === 'end-phase' || advice.actions.length > 1) return advice;
  const outcome = applyAction(state, first);
  if (!outcome.ok || outcome.state.decision || outcome.events.some(({ reveals }) => reveals)) return advice;
  if (outcome.state.world.ending) return advice;
  const rest = spelledOut(mind, outcome.state, advise(outcome.state, mind));
  return rest.actions[0]?.type === 'end-phase' ? advice : { actions: [first, ...rest.actions], firm: 1 + rest.firm };
}

/** Good enough to pick the moments that are worth playing out. */
function estimateAfter({ judge, strength }: Mind, state: GameState, action: Action): number {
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

const worstFirst = <Costly extends { cost: number }>(all: Costly[]): Costly[] =>
  all.filter(({ cost }) => cost >= LEAST_SUSPICION).sort((a, b) => b.cost - a.cost);

function onePerRound<Some extends Moment>(moments: Some[]): Some[] {
  const rounds = new Set<number>();
  return moments.filter(({ state: { world } }) => !rounds.has(world.round) && rounds.add(world.round));
}

class Reviewer {
  private readonly quick = mindOf(TUNING_STRENGTH);
  private readonly sober = { ...this.quick, judge: soberJudge() };
  private readonly careful = mindOf();
  private readonly trials = new Trials();

  estimate(moment: Moment): Suspect {
    const [better] = otherAdvice(this.quick, moment)?.actions ?? [];
    const after = (action: Action) => estimateAfter(this.sober, moment.state, action);
    return { ...moment, cost: better ? after(better) - after(moment.action) : 0 };
  }

  /** The estimate knows little of how a game ends, so the last moments are played out to begin with. */
  glance(moment: Moment): Suspect {
    const advice = otherAdvice(this.careful, moment);
    const after = (line: Action[]) => GLANCES.map((seed) => this.trials.play(moment.state, line, seed));
    return { ...moment, cost: advice ? leadOf(after(planOf(advice)), after(moveOf(moment))).lead : 0 };
  }

  /** Nothing, unless the move clearly cost something. */
  judge(moment: Moment): (Suspect & { mistake: Mistake }) | undefined {
    const { index, state, action, sequel } = moment;
    const other = otherAdvice(this.careful, moment);
    if (!other) return undefined;
    const advice = spelledOut(this.careful, state, other);
    const fill = (results: Result[], line: Action[], games: number) => {
      while (results.length < games) results.push(this.trials.play(state, line, results.length));
      return results;
    };
    const move = moveOf(moment);
    const better: Result[] = [];
    let played: Result[] = [];
    for (const games of BATCHES)
      if (!leadOf(fill(better, planOf(advice), games), fill(played, move, games)).promising) return undefined;
    if (!leadOf(better, played).clear) return undefined;
    // The move may have begun a good plan that the advisor does not see.
    if (sequel.length >= move.length) {
      const own = fill([], [action, ...sequel], better.length);
      if (leadOf(own, played).lead > 0) played = own;
    }
    const { lead, clear } = leadOf(better, played);
    if (!clear) return undefined;
    const mistake = {
      index,
      round: state.world.round,
      played: saySteps(state, move)[0]?.text ?? '',
      better: explain(state, advice),
      games: better.length,
      figure: figureOf(better, played, horizonOf(state)),
    };
    return { ...moment, cost: lead, mistake };
  }
}

/** Only what was counted. */
function figureOf(better: Result[], played: Result[], lostBy: number | undefined): Mistake['figure'] {
  const share = (results: Result[]) => mean(results.map(({ held }) => (lostBy === undefined ? held : 1 - held)));
  return leadOf(better, played, 'held').clear ? { better: share(better), played: share(played), lostBy } : undefined;
}

/**
 * The moments of a game that clearly cost something, the worst first, each from a different round. They are judged by
 * what the players knew, not by how the dice then fell.
 */
export function review(stretches: readonly Stretch[], onProgress?: (done: number) => void): Mistake[] {
  const reviewer = new Reviewer();
  const moments = stretches.flatMap(momentsOf);
  const lastRound = moments.findLast(({ state }) => state.world.phase === 'action')?.state.world.round ?? 0;
  const isLast = ({ state }: Moment) => state.world.round >= lastRound;
  const weighed = worstFirst(
    moments.map((moment, done) => {
      if (done % 10 === 0) onProgress?.((SEARCH_SHARE * done) / moments.length);
      return isLast(moment) ? reviewer.glance(moment) : reviewer.estimate(moment);
    }),
  );
  const suspects = [
    ...weighed.filter(isLast).slice(0, LAST_SUSPECTS),
    ...onePerRound(weighed.filter((moment) => !isLast(moment))).slice(0, SUSPECTS),
  ];
  const found: (Suspect & { mistake: Mistake })[] = [];
  for (const [done, suspect] of suspects.entries()) {
    onProgress?.(SEARCH_SHARE + ((1 - SEARCH_SHARE) * done) / suspects.length);
    const isTaken = found.some(({ mistake }) => mistake.round === suspect.state.world.round);
    const verdict = isTaken ? undefined : reviewer.judge(suspect);
    if (verdict) found.push(verdict);
    if (found.length === MISTAKES) break;
  }
  return worstFirst(found).map(({ mistake }) => mistake);
}

/** Leaves out any stretch that today's rules cannot read. */
export function reviewStored(stored: readonly StoredStretch[], onProgress?: (done: number) => void): Mistake[] {
  const stretches = stored.flatMap(({ snapshot, ...stretch }) => {
    const reading = readState(snapshot, { lenient: true });
    return reading.ok && !reading.rolledBack ? [{ ...stretch, state: reading.state }] : [];
  });
  return review(stretches, onProgress);
}
