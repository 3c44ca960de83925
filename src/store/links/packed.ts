import { BadFile, parseJson, textOf } from '../saves/json-file';
import { tidied } from './address';

/** Also bounds the work of unpacking: nothing grows much more than a thousandfold. */
const MOST_LETTERS = 8000;
const MOST_KB = 100;

export const LIMITS = `A link holds at most ${MOST_LETTERS.toLocaleString('en')} letters, and ${MOST_KB} kB once unpacked.`;

const through = (bytes: BufferSource, stream: CompressionStream | DecompressionStream) =>
  new Response(new Response(bytes).body?.pipeThrough(stream)).blob();

/** JSON, packed into the end of an address. Null if it is more than a link holds. */
export async function pack(data: unknown): Promise<string | null> {
  const bytes = new TextEncoder().encode(JSON.stringify(data));
  const packed = new Uint8Array(await (await through(bytes, new CompressionStream('deflate'))).arrayBuffer());
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(''));
  const link = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return bytes.length <= MOST_KB * 1000 && link.length <= MOST_LETTERS ? link : null;
}

async function inflated(letters: string): Promise<Blob> {
  try {
    const bytes = Uint8Array.from(atob(letters.replaceAll('-', '+').replaceAll('_', '/')), (byte) =>
      byte.charCodeAt(0),
    );
    return await through(bytes, new DecompressionStream('deflate'));
  } catch {
    // A dash or an underscore at the end may be the link's own, or punctuation. Only the checksum can tell.
    if (/[^_-][_-]{1,4}$/.test(letters)) return inflated(letters.slice(0, -1));
    throw new BadFile('It is damaged, or was cut short.');
  }
}

/** What `pack` was given, not yet checked. It throws a `BadFile` with the cause. */
export async function unpack(link: string): Promise<unknown> {
  const letters = /^[\w-]*/.exec(tidied(link).replace(/\s/g, ''))?.[0] ?? '';
  if (letters.length > MOST_LETTERS) throw new BadFile(`It is too long. ${LIMITS}`);
  const file = await inflated(letters);
  if (file.size > MOST_KB * 1000) throw new BadFile(`It is too large. ${LIMITS}`);
  return parseJson(await textOf(file));
}
