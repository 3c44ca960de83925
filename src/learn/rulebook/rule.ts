import type { RuleId } from '../../engine';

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

const LINK = /\[([^\]]+)\]\(([^)]+)\)/;

/** A paragraph as runs of words, some of which lead to a page. */
export function runsOf(paragraph: string): { words: string; to?: string }[] {
  const link = LINK.exec(paragraph);
  if (!link) return [{ words: paragraph }];
  const [whole, words = '', to] = link;
  return [
    { words: paragraph.slice(0, link.index) },
    { words, to },
    ...runsOf(paragraph.slice(link.index + whole.length)),
  ];
}

export const plainText = (paragraph: string) =>
  runsOf(paragraph)
    .map(({ words }) => words)
    .join('');
