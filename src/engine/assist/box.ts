import { fillSetup } from '../api/play/check-setup';
import { ruleSetFor } from '../api/rule-set';
import { ENTRIES } from '../api/text/entries';
import type { Entry, EntryKind } from '../rules/entry';
import type { Setup } from '../rules/world';

/** What a setup's game is played with: its units and cards, and all that is the same in every game. */
export function entriesIn(setup: Pick<Setup, 'level' | 'modules'>): Entry[] {
  const { units, events, stories } = ruleSetFor(fillSetup({ level: setup.level, modules: setup.modules })).box;
  const dealt: Partial<Record<EntryKind, { id: string }[]>> = { unit: units, event: events, story: stories };
  return ENTRIES.filter(
    ({ kind, id, level = 0 }) => dealt[kind]?.some((item) => item.id === id) ?? level <= setup.level,
  );
}
