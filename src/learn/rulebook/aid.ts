import { PAGES, type Page, SECTIONS } from './pages';
import { sentencesOf } from './rule';

/** The first sentences of a rule. */
const opening = (id: string, count: number) =>
  PAGES.filter((page) => page.id === id)
    .flatMap(({ text }) => text.flatMap(sentencesOf))
    .slice(0, count);

const phase = (name: string, see: string, count: number, before: string[] = []) => ({
  name,
  see,
  text: [...before, ...opening(see, count)].join(' '),
});

export const LEVEL_NEEDED = opening('modules.setup', 1).join(' ');

export const TURN_ORDER = [
  phase('PRFN', 'prfn.refugees', 2, [...opening('prfn.looters', 1), ...opening('prfn.escorts', 1)]),
  phase('Infection', 'infection.check', 3),
  phase('Eat', 'eat.cost', 2),
  phase('Zeds', 'zeds.activate', 3),
  phase('Action', 'action.pay', 4),
  phase('Organization', 'organization.order', 2),
];

/** Without their first ruling, these rules would be only half told. */
const NEED_RULING = [
  'train.unit',
  'train.turn',
  'train.zeds-stop',
  'train.bridge',
  'train.stacking',
  'train.order',
  'rumor.secure',
];

export const rulingOnAid = ({ id, rulings = [] }: Page) => (NEED_RULING.includes(id) ? rulings[0] : undefined);

export interface Aid {
  id: string;
  title: string;
  rules: Page[];
  /** Each is printed under the rule for its kind. */
  rumors: Page[];
}

const chapterWith = (id: string) => SECTIONS.filter(({ pages }) => pages.some((page) => page.id === id));

const aid = (id: string, firstRule: string, rumors: Page[] = []): Aid[] =>
  chapterWith(firstRule).map(({ title, pages }) => ({ id, title, rules: pages, rumors }));

/** One for each module. */
export const AIDS = [
  ...aid('trains', 'train.setup'),
  ...aid(
    'rumors',
    'rumor.setup',
    PAGES.filter(({ entry }) => entry?.kind === 'rumor'),
  ),
];
