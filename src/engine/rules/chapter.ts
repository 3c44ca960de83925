import type { RuleId } from '../kernel/refusal';

export interface RuleTable {
  caption: string;
  /** The headings, then the rows. A cell that ends in a star is stressed. */
  rows: readonly (readonly string[])[];
}

/** In `text` and `rulings`, `[words](id)` is a link to another page. */
export interface Rule {
  id: RuleId;
  title: string;
  text: string[];
  table?: RuleTable;
  /** Our own answers, where the sources give none. */
  rulings?: string[];
}

export interface Chapter {
  title: string;
  /** A game-icons name. */
  icon: string;
  source: 'expansion' | 'base' | 'ours';
  rules: Rule[];
}
