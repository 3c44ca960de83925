import { checkSetup, type Setup } from '../../engine/app';
import { readFields, refused } from '../links/fields';

const LISTS = ['modules', 'heroes', 'houseRules'] as const;
const NUMBERS = ['level', 'players', 'seed'] as const;

/** A setup and its seed, as the end of an address. The level comes last, so that a link cut anywhere is noticed. */
export function linkOf({ level, seed, ...rest }: Required<Setup>): string {
  const fields = Object.entries({ seed, ...rest, level }).filter(([, value]) => `${value}` !== '');
  return fields.map(([key, value]) => `${key}=${[value].flat().join('+')}`).join('&');
}

export function readLink(link: string): { ok: true; setup: Setup } | { ok: false; problem: string } {
  const fields = readFields(link, { needed: NUMBERS, optional: [...LISTS, 'length'] });
  if (!fields.ok) return fields;
  const { values, spaced } = fields;
  const wrong = NUMBERS.find((key) => !/^-?\d+$/.test(values[key] ?? ''));
  if (wrong) return refused(`Its "${wrong}" is no whole number.`);
  const readings: unknown[] = [values, spaced].map((lists) => ({
    length: values.length,
    ...Object.fromEntries(NUMBERS.map((key) => [key, Number(values[key])])),
    ...Object.fromEntries(LISTS.map((key) => [key, lists[key]?.match(/[^\s+,]+/g) ?? []])),
  }));
  const setup = readings.find(isSetup);
  return setup ? { ok: true, setup } : refused(`${checkSetup(readings[0])?.message}`);
}

const isSetup = (given: unknown): given is Setup => checkSetup(given) === null;

export const sharedAddress = (setup: Required<Setup>) => `shared/${linkOf(setup)}`;
