import { type Entry, entriesIn, type Setup } from '../../../engine/app';

interface Module {
  id: string;
  title: string;
  summary: string;
  /** On in a new game. */
  usual?: boolean;
  /** The house rules that do nothing without it. */
  houseRules?: string[];
}

export const MODULES: Module[] = [
  { id: 'trains', title: 'Freight Trains', summary: 'Two trains carry your units and bring in goods.', usual: true },
  {
    id: 'rumors',
    title: 'Rumor Mill',
    summary: 'Refugees bring word of treasures behind the Zeds.',
    usual: true,
    houseRules: ['word-gets-around'],
  },
  { id: 'expansion-1', title: 'Expansion 1', summary: 'Seven cards and, as the level allows, four more units.' },
  { id: 'expansion-2', title: 'Expansion 2', summary: 'Six Events and, as the level allows, one more Hero.' },
];

export const moduleTitles = (ids: string[]) => MODULES.filter(({ id }) => ids.includes(id)).map(({ title }) => title);

export const houseRulesFor = (setup: Pick<Setup, 'level' | 'modules'>): Entry[] =>
  entriesIn(setup).filter(
    ({ kind, id }) =>
      kind === 'house' &&
      MODULES.every((module) => setup.modules.includes(module.id) || !module.houseRules?.includes(id)),
  );
