// Whatever lists the box or checks outside input uses these, and so brings every pack with it.

import { unique } from '../kernel/lists';
import { ALL_PACKS } from '../packs/all-packs';
import type { Level } from '../rules/words';
import { shelve } from './shelf';
import { entriesAtHand } from './text/entries';

export const PACKS = shelve(ALL_PACKS);
export const LEVELS: readonly Level[] = PACKS.flatMap(({ level }) => level?.number ?? []).sort();
export const ENTRIES = entriesAtHand();
export const ENTRY_KINDS = unique(ENTRIES.map(({ kind }) => kind));
