import {
  type Action,
  type Chance,
  chanceOf,
  type GameState,
  type Place,
  type RuleId,
  type UnitId,
} from '../../engine/app';

/** With a `place` or a `unit`, it can also be tapped on the board. */
export interface Option {
  id: string;
  label: string;
  place?: Place;
  unit?: UnitId;
  /** Why the engine refuses it, if it does. */
  objection?: string;
}

export interface Question {
  state: GameState;
  /** What the board does not show, and the base game's numbers that the answer leans on. */
  given: string;
  dice?: number[];
  ask: string;
  /** The space to look at. */
  at: Place;
  options: Option[];
  /** Any number of options may be right, even none. */
  several?: boolean;
  /** As the engine has it. */
  right: string[];
  /** What really happens, to be played on the board. */
  actions: Action[];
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
