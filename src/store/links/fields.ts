import { decoded, tidied } from './address';

/** What trackers add with an `&`. After a `?`, anything is theirs. */
const TRACKING =
  /^((utm|mc|mtm|pk|hsa|vero|oly|gad)_.*|_(ga|gl|hsenc|hsmi|kx)|.*clid|[gw]braid|igsh(id)?|mkt_tok|mibextid|ref(_src)?|si|trk)$/i;

export interface Fields<Key extends string> {
  ok: true;
  /** Without the spaces that mail programs put in. */
  values: Partial<Record<Key, string>>;
  /** With them, for a list whose plus signs have become spaces. */
  spaced: Partial<Record<Key, string>>;
}

export const refused = (problem: string) => ({ ok: false as const, problem });

const closedUp = (text: string) => decoded(text.replace(/\s/g, ''));

/** Reads `a=1&b=2`. A field that is passed over would deal another game, so one that is unknown is refused. */
export function readFields<Key extends string>(
  link: string,
  keys: { needed: readonly Key[]; optional: readonly Key[] },
): Fields<Key> | ReturnType<typeof refused> {
  const read: Fields<Key> = { ok: true, values: {}, spaced: {} };
  let fault: string | undefined;
  for (const field of tidied(link).split('&')) {
    const [before = '', ...after] = field.split('=');
    const name = closedUp(before).replace(/^(amp;)+/, '');
    if (!field.trim() || TRACKING.test(name)) continue;
    const key = [...keys.needed, ...keys.optional].find((one) => one === name);
    const spaced = /^.*[\p{L}\p{N}]/su.exec(after.join('='))?.[0] ?? '';
    if (!key) fault ??= `It has a field "${name.slice(0, 40)}" that this version does not know.`;
    else if (after.length === 0) fault ??= `Its field "${key}" has no value.`;
    else if (key in read.values && read.values[key] !== closedUp(spaced)) fault ??= `It gives "${key}" twice.`;
    else [read.values[key], read.spaced[key]] = [closedUp(spaced), spaced];
  }
  const missing = keys.needed.find((key) => !read.values[key]);
  const lack = missing && `It has no "${missing}", so it may have been cut short.`;
  return fault || lack ? refused([lack, fault].filter(Boolean).join(' ')) : read;
}
