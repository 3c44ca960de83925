import { BASE_LEADS } from './base-game';
import { RUMOR_LEADS } from './rumors';
import { TRAIN_LEADS } from './trains';

const LEADS: Partial<Record<string, string>> = { ...TRAIN_LEADS, ...RUMOR_LEADS, ...BASE_LEADS };

export const LED_PAGES = Object.keys(LEADS);

/** Loose ways to ask what a page settles. They lead the search to it, are never shown, and claim no answer. */
export const leadsTo = (id: string): string[] => LEADS[id]?.split(/;\s+/) ?? [];
