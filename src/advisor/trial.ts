import { type Action, chanceOf, type DirectPath, dealtAfresh, directPath, type GameState } from '../engine/app';
import { answerByHabit } from './habits';
import { imagine, prospects } from './imagine';
import { mean } from './mean';
import { mindOf, soberJudge, TUNING_STRENGTH } from './mind';
import { playOut } from './play-out';

/** With no more Event cards than this to come, a trial goes to the end. The estimate is no use for a mission. */
const NEAR_THE_END = { siege: 3, mission: 10 };
/** Else it goes this many rounds further. */
const HORIZON = 2;

/** How one imagined game came out. */
export interface Result {
  /** 1 if won and 0 if lost. A game that was broken off has the advisor's estimate, which is never shown. */
  worth: number;
  /** 0 if it was lost by the last round of the trial, else 1. */
  held: number;
}

/** The last round that a trial from here plays, unless it goes to the end. */
export function horizonOf({ world: { events, mission, round } }: GameState): number | undefined {
  return events.length > NEAR_THE_END[mission ? 'mission' : 'siege'] ? round + HORIZON : undefined;
}

/** A decision cannot be dealt afresh, so what it interrupts is first played to its end. */
function startOf(state: GameState, line: readonly Action[], seed: number) {
  if (!state.decision) return { start: dealtAfresh(state, seed), opening: line };
  const table = imagine(state, seed);
  const opening = [...line];
  for (let [answer] = opening; answer && table.decision && !table.check(answer); [answer] = opening) {
    table.act(answer);
    opening.shift();
  }
  const { world } = answerByHabit(table);
  return { start: world.ending ? { world } : dealtAfresh({ world }, seed), opening };
}

/** Plays lines of play out. Two lines with one seed meet the same cards, and the same dice after each phase. */
export class Trials {
  private readonly mind = mindOf(TUNING_STRENGTH);
  private readonly judge = soberJudge();

  play(state: GameState, line: readonly Action[], seed: number): Result {
    const lastRound = horizonOf(state) ?? Infinity;
    const { start, opening } = startOf(state, line, seed);
    const shareDice = ({ world }: DirectPath, { type }: Action) => {
      if (type === 'end-phase') world.rng = chanceOf(seed * 1000 + world.round * 2 + +(world.phase === 'action')).rng;
    };
    const { world } = playOut(start, this.mind, shareDice, { opening, lastRound });
    const { ending, mission, round } = world;
    if (!ending) return { worth: mission ? 1 : prospects(this.judge, directPath({ world }), 0), held: 1 };
    const won = ending.outcome === 'won';
    return { worth: +won, held: +(won || round > lastRound) };
  }
}

/** About what an Action Phase is worth in the middle of a game. */
const LEAST_LEAD = 0.04;
const STANDARD_ERRORS = 3;

/** How far one line is ahead of another, game by game. A `promising` lead could become `clear` in more games. */
export function leadOf(ahead: readonly Result[], behind: readonly Result[], by: keyof Result = 'worth') {
  const leads = ahead.map((result, game) => result[by] - (behind[game]?.[by] ?? 0));
  const lead = mean(leads);
  const error = Math.sqrt(mean(leads.map((one) => (one - lead) ** 2)) / (leads.length - 1));
  return {
    lead,
    promising: lead >= LEAST_LEAD / 2 && lead > (error * Math.sqrt(leads.length)) / STANDARD_ERRORS,
    clear: lead >= LEAST_LEAD && lead > STANDARD_ERRORS * error,
  };
}
