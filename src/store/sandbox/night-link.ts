import { LIMITS, pack, unpack } from '../links/packed';
import { BadFile } from '../saves/json-file';
import type { Draft } from './draft';
import { type Reading, readScenario } from './scenario-file';

/** A Night, packed into the end of an address. */
export async function nightLinkOf({ dice, aside, ...night }: Draft): Promise<{ link: string } | { problem: string }> {
  const link = await pack({ format: 1, ...night });
  return link ? { link } : { problem: `This Night is too large. ${LIMITS} Export it as a file.` };
}

export async function readNightLink(given: string): Promise<Reading> {
  try {
    const reading = readScenario(await unpack(given));
    return 'draft' in reading && !reading.draft.night
      ? { problem: 'It holds a position without a briefing.' }
      : reading;
  } catch (error) {
    if (error instanceof BadFile) return { problem: error.message };
    throw error;
  }
}
