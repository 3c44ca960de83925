import type { Entry } from '../../engine/app';
import { LATE_PROSE } from './late-prose';

const spelt = (text: string) => text.replace(/¶(\d+)/g, (mark, index) => LATE_PROSE[Number(index)] ?? mark);

/** An entry with its long texts, which the app loads only with what shows them. */
export const inFull = (entry: Entry): Entry => ({
  ...entry,
  text: spelt(entry.text),
  ruling: entry.ruling && spelt(entry.ruling),
  abilities: entry.abilities.map((ability) => ({ ...ability, text: spelt(ability.text) })),
});
