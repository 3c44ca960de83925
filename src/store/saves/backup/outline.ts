/** A share of some work, from 0 to 1. */
export type OnProgress = (share: number) => void;

const CHUNK = 2 ** 22;
const [QUOTE, ESCAPE, BRACE, END_BRACE, BRACKET, END_BRACKET] = new TextEncoder().encode('"\\{}[]');

/**
 * Cuts the games out of a backup without reading it into memory, however it is spaced. In the `outline`, each entry of
 * `parts.games` is `{}`. Any other file is its own outline, and whether it is JSON is left to the parser.
 */
export async function outlineOf(file: Blob, onProgress: OnProgress): Promise<{ outline: Blob; games: Blob[] }> {
  const pieces: Blob[] = [];
  const games: Blob[] = [];
  /** The start of the last string at depths 1 and 2, which is the key of whatever is open below. */
  const keys = ['', '', ''];
  let [depth, cut, inString, escaped] = [0, 0, false, false];
  const atGame = () => depth === 3 && keys[1] === 'parts' && keys[2] === 'games';

  function scan(bytes: Uint8Array, offset: number) {
    for (let at = 0; at < bytes.length; at++) {
      const byte = bytes[at] ?? 0;
      const keyed = depth === 1 || depth === 2;
      if (escaped) escaped = false;
      else if (byte === QUOTE) {
        inString = !inString;
        if (inString && keyed) keys[depth] = '';
      } else if (inString) {
        escaped = byte === ESCAPE;
        if (keyed) keys[depth] = (keys[depth] + String.fromCharCode(byte)).slice(0, 9);
      } else if (byte === BRACE || byte === BRACKET) {
        if (byte === BRACE && atGame()) {
          pieces.push(file.slice(cut, offset + at + 1));
          cut = offset + at + 1;
        }
        depth++;
      } else if (byte === END_BRACE || byte === END_BRACKET) {
        depth--;
        if (byte === END_BRACE && atGame()) {
          games.push(file.slice(cut - 1, offset + at + 1));
          cut = offset + at;
        }
      }
    }
  }

  for (let offset = 0; offset < file.size; offset += CHUNK) {
    onProgress(offset / file.size);
    scan(new Uint8Array(await file.slice(offset, offset + CHUNK).arrayBuffer()), offset);
  }
  return { outline: new Blob([...pieces, file.slice(cut)]), games };
}
