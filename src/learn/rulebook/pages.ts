import { type Chapter, ENTRIES, type Entry, type EntryKind, PACKS, type Rule, type RuleId } from '../../engine/app';
import { ACTIONS, HAND_TO_HAND } from './chapters/actions';
import { REFUGEES, THE_ROUND } from './chapters/round';
import { AT_THIS_TABLE, THE_EXPANSION } from './chapters/table';
import { THE_BOARD, THE_GAME } from './chapters/town';
import { inFull } from './in-full';
import { plainText } from './rule';

/** A rule in our words, or what the engine has printed on a card, unit or marker. */
export interface Page extends Rule {
  entry?: Entry;
}

export interface Section extends Omit<Chapter, 'rules'> {
  pages: Page[];
}

/** House rules are cited like rules. Other entries go by kind, as a card and a unit can share an id. */
export const pageIdOf = ({ kind, id }: Pick<Entry, 'kind' | 'id'>) => `${kind}${kind === 'house' ? '.' : '/'}${id}`;

const entryPage = (entry: Entry): Page => ({
  id: pageIdOf(entry),
  title: entry.title,
  text: [entry.text],
  rulings: entry.ruling ? [entry.ruling] : [],
  entry,
});

const ofKind =
  (...kinds: EntryKind[]) =>
  (entry: Entry) =>
    kinds.includes(entry.kind);
const isFoe = ({ role }: Entry) => ['zed', 'super-zed', 'spreader', 'looters'].includes(role ?? '');

const shelf = (title: string, icon: string, source: Section['source'], holds: (entry: Entry) => boolean): Section => ({
  title,
  icon,
  source,
  pages: ENTRIES.filter(holds)
    .map(inFull)
    .map(entryPage)
    .sort((a, b) => a.title.localeCompare(b.title, 'en')),
});

const chapter = ({ rules, ...rest }: Chapter): Section => ({ ...rest, pages: rules });

/** A pack's rule texts lie in its folder, and load with the rulebook instead of the engine. */
const FILES = import.meta.glob<Chapter>('../../engine/packs/*/rulebook.ts', { eager: true, import: 'CHAPTER' });

const packChapters = (source: Chapter['source']): Chapter[] =>
  PACKS.flatMap(({ id }) => FILES[`../../engine/packs/${id}/rulebook.ts`] ?? []).filter((one) => one.source === source);

export const SECTIONS: Section[] = [
  ...[THE_EXPANSION, ...packChapters('expansion')].map(chapter),
  shelf('The 16 rumors', 'gem-pendant', 'expansion', ofKind('rumor')),
  ...[THE_GAME, THE_ROUND, ACTIONS, HAND_TO_HAND, REFUGEES, THE_BOARD, ...packChapters('base')].map(chapter),
  shelf('Heroes', 'law-star', 'base', ({ role }) => role === 'hero'),
  shelf(
    'Civilians and trains',
    'backup',
    'base',
    (entry) => entry.kind === 'unit' && entry.role !== 'hero' && !isFoe(entry),
  ),
  shelf('Zeds and Looters', 'shambling-zombie', 'base', isFoe),
  shelf('Event cards', 'siren', 'base', ofKind('event')),
  shelf('Story cards', 'open-book', 'base', ofKind('story')),
  shelf('Research cards', 'microscope', 'base', ofKind('research', 'part')),
  shelf('Markers and traits', 'star-medal', 'base', ofKind('marker', 'trait')),
  shelf('House rules', 'family-house', 'ours', ofKind('house')),
  ...[...packChapters('ours'), AT_THIS_TABLE].map(chapter),
];

export const PAGES: Page[] = SECTIONS.flatMap(({ pages }) => pages);

/** The pages behind an address, or behind an id that the engine cites. Five bare ids have two. */
export const pagesFor = (id: RuleId): Page[] => PAGES.filter((page) => page.id === id || page.entry?.id === id);

export const sectionOf = (page: Page) => SECTIONS.find(({ pages }) => pages.includes(page));

/** The rulings on rules and rumors, by section. How we read the other cards and the units is on their own pages. */
export const RULINGS = SECTIONS.map(({ title, pages }) => ({
  title,
  pages: pages.filter(({ rulings = [], entry }) => rulings.length > 0 && (!entry || entry.kind === 'rumor')),
})).filter(({ pages }) => pages.length > 0);

/** Whose word a page is. The trains stand on a shelf of the base game's units. */
export const sourceOf = (page: Page) => (page.entry?.role === 'vehicle' ? 'expansion' : sectionOf(page)?.source);

/** It says how a lower level or a small expansion differs from the usual rule. */
export const isVariant = ({ id }: Page) => /^(basic|outbreak|packs)\./.test(id);

const RUMOR_RULES: Record<string, string> = { Attach: 'rumor.attach', Place: 'rumor.location', Secure: 'rumor.secure' };

/** The rule for all rumors of this one's kind. */
export const generalRuleOf = ({ entry }: Page) => (entry?.kind === 'rumor' ? RUMOR_RULES[entry.label] : undefined);

/** All the words of a page. */
export const textOf = ({ text, rulings = [], table, entry }: Page) =>
  [text, entry?.abilities.map(({ title, text }) => `${title} ${text}`), entry?.facts, table?.rows, rulings]
    .flat(3)
    .map((words = '') => plainText(words))
    .join(' ');
