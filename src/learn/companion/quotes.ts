import { type Chapter, must, type Recipe, type RuleId, type RuleTable } from '../../engine/app';
import { PAGES, sourceOf } from '../rulebook/pages';

/** A part of a page of the rulebook, and the games that it is for. */
export interface Cite {
  id: RuleId;
  /** By index. Without this, all of them. */
  paragraphs?: number[];
  rulings?: number[];
  withTable?: true;
  /** A pack or a feature that the game must have, or must go without. */
  needs?: string;
  unless?: string;
}

export interface Quote {
  id: RuleId;
  title: string;
  source: Chapter['source'];
  text: string[];
  rulings: string[];
  table?: RuleTable;
}

function quote({ id, paragraphs, rulings = [], withTable }: Cite): Quote {
  const page = must(
    PAGES.find((one) => one.id === id),
    id,
  );
  return {
    id,
    title: page.title,
    source: must(sourceOf(page), id),
    text: paragraphs?.map((index) => must(page.text[index], id)) ?? page.text,
    table: withTable && page.table,
    rulings: rulings.map((index) => must(page.rulings?.[index], id)),
  };
}

/** The rulebook's own words for those of `cites` that hold in a game. */
export function quotesFor({ parts }: Recipe, cites: Cite[]): Quote[] {
  return cites
    .filter(({ needs, unless }) => (!needs || parts.includes(needs)) && !(unless && parts.includes(unless)))
    .map(quote);
}

/** The base game's pages are written for Level II and up. These say what to skip below it. */
export const SKIPPED: Cite[] = [
  { id: 'basic.setup', paragraphs: [2], needs: 'basic-game' },
  { id: 'outbreak.setup', paragraphs: [1], needs: 'infection', unless: 'refugees' },
];
