import type { Action, Answer } from './action';
import type { Decision } from './decision';
import type { Chance } from './random';
import type { RuleId } from './refusal';

export interface Ending {
  outcome: 'won' | 'lost';
  /** The id of the goal that decided it. */
  goal: string;
  rule: RuleId;
  cause: string;
}

/** Everything on the table and in the box, as plain JSON. The rules and the packs add their parts. */
export interface World extends Chance {
  /** Fixed dice, rolled before any random one. */
  dice: number[];
  ending: Ending | null;
}

export interface GameState {
  world: World;
  decision?: Decision;
  /** How to get back to the open decision. A null action is the start of the game. */
  resolving?: { from: World; action: Action | null; answers: Answer[] };
}
