import { BadFile, parseJson, textOf } from '../saves/json-file';
import type { Draft } from './draft';
import { type Reading, readScenario } from './scenario-file';

/** Also bounds the work of unpacking: nothing grows much more than a thousandfold. */
const MOST_LETTERS = 8000;
const MOST_KB = 100;

const TOO_LONG = `A link holds at most ${MOST_LETTERS.toLocaleString('en')} letters, and ${MOST_KB} kB once unpacked.`;

const through = (bytes: BufferSource, stream: CompressionStream | DecompressionStream) =>
  new Response(new Response(bytes).body?.pipeThrough(stream)).blob();

/** A Night, packed into the end of an address. */
export async function nightLinkOf({ dice, aside, ...night }: Draft): Promise<{ link: string } | { problem: string }> {
  const bytes = new TextEncoder().encode(JSON.stringify({ format: 1, ...night }));
  const packed = new Uint8Array(await (await through(bytes, new CompressionStream('deflate'))).arrayBuffer());
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(''));
  const link = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const fits = bytes.length <= MOST_KB * 1000 && link.length <= MOST_LETTERS;
  return fits ? { link } : { problem: `This Night is too large. ${TOO_LONG} Export it as a file.` };
}

async function unpacked(link: string): Promise<Blob> {
  if (link.length > MOST_LETTERS) throw new BadFile(`It is too long. ${TOO_LONG}`);
  try {
    const bytes = Uint8Array.from(atob(link.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
    return await through(bytes, new DecompressionStream('deflate'));
  } catch {
    throw new BadFile('It is damaged, or was cut short.');
  }
}

export async function readNightLink(given: string): Promise<Reading> {
  try {
    // A chat takes the full stop, bracket or quote after a link for a part of it.
    const file = await unpacked(/^[\w-]*/.exec(given)?.[0] ?? '');
    if (file.size > MOST_KB * 1000) return { problem: `It is too large. ${TOO_LONG}` };
    const reading = readScenario(parseJson(await textOf(file)));
    return 'draft' in reading && !reading.draft.night
      ? { problem: 'It holds a position without a briefing.' }
      : reading;
  } catch (error) {
    if (error instanceof BadFile) return { problem: error.message };
    throw error;
  }
}
