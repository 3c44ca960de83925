import { checkSetup, type Setup } from '../../engine/app';

const LISTS = ['modules', 'heroes', 'houseRules'] as const;
const NUMBERS = ['level', 'players', 'seed'] as const;

/** A setup and its seed, as the end of an address. The level comes last, so that a link cut anywhere is noticed. */
export function linkOf({ level, seed, ...rest }: Required<Setup>): string {
  const fields = Object.entries({ seed, ...rest, level }).filter(([, value]) => `${value}` !== '');
  return fields.map(([key, value]) => `${key}=${[value].flat().join('+')}`).join('&');
}

export function fieldsOf(link: string): URLSearchParams {
  const fields = new URLSearchParams(link.replaceAll('&amp;', '&'));
  // A chat takes the full stop, bracket or quote after a link for a part of it.
  const last = [...fields].at(-1);
  if (last) fields.set(last[0], /^.*[\p{L}\p{N}]/su.exec(last[1])?.[0] ?? '');
  return fields;
}

export function readLink(link: string): { ok: true; setup: Setup } | { ok: false; problem: string } {
  const fields = fieldsOf(link);
  const missing = NUMBERS.find((key) => !/^-?\d+$/.test(fields.get(key)?.trim() ?? ''));
  if (missing) return { ok: false, problem: `It has no number for "${missing}", so it may have been cut short.` };
  const given: unknown = {
    length: fields.get('length') ?? undefined,
    ...Object.fromEntries(NUMBERS.map((key) => [key, Number(fields.get(key))])),
    ...Object.fromEntries(LISTS.map((key) => [key, fields.get(key)?.match(/[^\s+,]+/g) ?? []])),
  };
  return isSetup(given) ? { ok: true, setup: given } : { ok: false, problem: `${checkSetup(given)?.message}` };
}

const isSetup = (given: unknown): given is Setup => checkSetup(given) === null;
