import {
  type Action,
  type Chance,
  chanceOf,
  type GameState,
  type Piece,
  type Place,
  type RuleId,
  type UnitId,
} from '../../engine/app';

/** What a wrong answer would have put on the board, or taken off it. */
export type Supposed = { unit: UnitId; at: Place | 'gone'; side?: Piece['side'] } | { rumorAt: Place };

/** With a `place` or a `unit`, it can also be tapped on the board. */
export interface Option {
  id: string;
  label: string;
  place?: Place;
  unit?: UnitId;
  /** Its label without the place, for words printed at that place. */
  name?: string;
  /** Why it is wrong, in the engine's words if the engine refuses it. */
  objection?: string;
  /** Where the objection applies, if not at the option itself. */
  failsAt?: Place;
  supposes?: Supposed;
}

export interface Question {
  state: GameState;
  /** What the board does not show, and the base game's numbers that the answer leans on. */
  given: string;
  dice?: number[];
  ask: string;
  /** The space to look at. */
  at: Place;
  /** Where an answer in words is marked, if not there. */
  endsAt?: Place;
  options: Option[];
  /** Any number of options may be right, even none. */
  several?: boolean;
  /** As the engine has it. */
  right: string[];
  /** What really happens, to be played on the board. */
  actions: Action[];
  /** The orders that try a wrong answer, as far as the engine allows it. */
  attempt?(picked: readonly string[]): Action[];
  rule: RuleId;
  why: string;
}

/** A kind of question. It asks only what the printed rulebook settles, never a ruling of ours. */
export interface Drill {
  /** Progress is stored under it. */
  id: string;
  title: string;
  module: 'trains' | 'rumors';
  /** With `trap`, the position holds what people get wrong about this rule. */
  pose(chance: Chance, trap: boolean): Question;
}

/** Odd seeds hold the trap. */
export const questionOf = (drill: Drill, seed: number): Question => drill.pose(chanceOf(seed), seed % 2 === 1);

export const isRight = ({ right }: Question, picked: readonly string[]): boolean =>
  picked.length === right.length && right.every((id) => picked.includes(id));
