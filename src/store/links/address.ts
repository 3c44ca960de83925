/** Unlike `decodeURIComponent`, this bears an escape that was cut in two. */
export const decoded = (text: string) =>
  new URLSearchParams(`=${text.replace(/[&+]/g, encodeURIComponent)}`).get('') ?? '';

/**
 * A link without what others add to it: a mail program's breaks, a tracker's query, the full stop after it.
 * Only a link of fields keeps spaces, since there one may stand for a plus.
 */
export function tidied(link: string): string {
  const [text = ''] = decoded(link)
    .replace(/[\r\n][\s>]*|\p{Cf}/gu, '')
    .split(/[?#]/);
  const [first = ''] = text.split('&');
  const own = first.includes('=') ? text : decoded(first.replace(/\s/g, ''));
  return /^.*[\p{L}\p{N}_-]/su.exec(own)?.[0] ?? '';
}

/** The screen that an address names, and the part after that name. Every link comes in here. */
export function readAddress(hash: string): { name: string; rest: string } {
  const [, name = '', rest = ''] = /^\s*\/([^/]*)\/?(.*)$/s.exec(tidied(hash.slice(1))) ?? [];
  return { name: name.replace(/\s/g, ''), rest };
}
