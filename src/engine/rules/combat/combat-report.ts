import type { RuleId } from '../../kernel/refusal';
import type { Place, UnitId } from '../words';

export interface Shift {
  rule: RuleId;
  name: string;
  /** Columns in the players' favour; negative is against them. */
  by: number;
}

export interface CombatResult {
  /** Hits on the foes. */
  dealt: number;
  /** Hits on the fighter. */
  taken: number;
  /** Always false for Gunfire. */
  foesLose: boolean;
}

/** What abilities do to every cell of the table. */
export interface Twist {
  extraHits: number;
  unharmed: boolean;
  /** Null leaves it to the table. */
  foesLose: boolean | null;
}

/** A Hand-to-hand fight or a Gunfire attack, as it stands before the roll. */
export interface Combat {
  kind: 'hand-to-hand' | 'gunfire';
  space: Place;
  /** The unit on the players' side of the table. A card or a marker shoots without one. */
  fighter: UnitId | null;
  foes: UnitId[];
  attacking: boolean;
  strength: number;
  foeStrength: number;
  /** Columns count from 0. */
  startColumn: number;
  shifts: Shift[];
  column: number;
  /** Dice rolled beyond the two that count; the lowest are dropped. */
  extraDice: number;
  /** What each row of `column` would do, with every ability that changes the result. */
  results: CombatResult[];
  twist?: Twist;
}

export interface CombatTable {
  columns: string[];
  /** `chance` (0 to 1) allows for extra dice; `cells` is the table with the abilities applied. */
  rows: { label: string; totals: number[]; chance: number; cells: CombatResult[] }[];
  /** The chance that the foes lose a fight, or that a shot hits. */
  success: number;
  meanDealt: number;
  meanTaken: number;
}
