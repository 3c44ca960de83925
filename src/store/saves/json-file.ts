const MAX_MB = 5;
const MAX_DEPTH = 40;

export const BACKUP_FORMAT = 'rumors-and-rails-backup';

/** By its first lines, since a backup may be too large to read. */
export const isBackup = async (file: Blob) =>
  new RegExp(`"format"\\s*:\\s*"${BACKUP_FORMAT}"`).test(await file.slice(0, 1000).text());

/** A file that cannot be used. The message names the cause, for the players. */
export class BadFile extends Error {}

export async function textOf(file: Blob, mostMb = MAX_MB): Promise<string> {
  if (file.size > mostMb * 1e6) throw new BadFile(`It is larger than ${mostMb} MB, far more than any game needs.`);
  const bytes = await file.arrayBuffer();
  try {
    // As a stream, so that a file which stops in the middle of a letter is told as cut off.
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
  } catch {
    throw new BadFile('It is not UTF-8 text.');
  }
}

/** How many brackets are still open at the end. */
function bracketsLeftOpen(text: string): number {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const letter = text[at];
    if (letter === '"') inString = !inString;
    else if (inString) at += Number(letter === '\\');
    else if (letter === '}' || letter === ']') depth--;
    else if ((letter === '{' || letter === '[') && ++depth > MAX_DEPTH) {
      throw new BadFile(`It is nested more than ${MAX_DEPTH} levels deep.`);
    }
  }
  return depth;
}

export function parseJson(given: string): unknown {
  const text = given.trim();
  if (text === '') throw new BadFile('It is empty.');
  if (text.includes('\0')) throw new BadFile('It is not UTF-8 text.');
  if (!/^[[{]/.test(text)) throw new BadFile('It is not a JSON file.');
  const open = bracketsLeftOpen(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new BadFile(open > 0 ? 'It is cut off before its end.' : `Its JSON is broken (${error}).`);
  }
}
