import * as z from 'zod/mini';
import { parseScenario } from '../../engine/app';
import type { Draft } from './draft';
import { fieldOf, readScenario } from './scenario-file';

const playSchema = z.object({
  moves: z.int(),
  /** All that were rolled beforehand, a digit each. */
  dice: z.string().check(z.regex(/^[1-6]*$/)),
  /** The text of a saved game, so the moves outlive a change to the rules as a game's do. */
  save: z.string(),
});

/** The moves played from a position. */
export type Play = z.infer<typeof playSchema>;

export interface Kept {
  draft: Draft;
  play?: Play;
}

const moreSchema = z.object({
  play: z.optional(playSchema),
  aside: z.optional(
    z.looseObject({
      riders: z.optional(z.record(z.string(), z.string())),
      hits: z.optional(z.record(z.string(), z.int())),
    }),
  ),
});

/** A position is stored as a scenario, with keys of the sandbox's own. */
export const writeKept = ({ draft, play }: Kept) => JSON.stringify({ format: 1, ...draft, play, changed: Date.now() });

export function readKept(given: unknown): Kept | { problem: string } {
  const reading = readScenario(given);
  if ('problem' in reading) return reading;
  const more = moreSchema.safeParse(given);
  if (!more.success) return { problem: 'Its moves, or what it has set aside, are damaged.' };
  const { play, aside } = more.data;
  if (!aside) return { draft: reading.draft, play };
  const { riders, hits, trains, ...rest } = aside;
  // What is set aside has the shape of a position.
  const parsed = parseScenario({ format: 1, ...reading.draft, position: { ...rest, units: trains } });
  if (!parsed.ok) return parsed;
  const { units, ...piles } = parsed.scenario.position ?? {};
  return { draft: { ...reading.draft, aside: { ...piles, trains: units, riders, hits } }, play };
}

/** Text that is no JSON stays text, which no reader takes for a position. */
export function valueOfText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

export function changedOf(given: unknown): number {
  const changed = fieldOf(given, 'changed');
  return typeof changed === 'number' ? changed : 0;
}
