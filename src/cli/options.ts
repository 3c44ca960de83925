import { resolve } from 'node:path';

export const HELP = { help: { type: 'boolean', short: 'h' } } as const;

/** An option that takes a value. */
export const text = (fallback: string) => ({ type: 'string', default: fallback }) as const;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Where the command was typed. npm runs every script in the project's folder. */
export const CALLERS_FOLDER = process.env.INIT_CWD ?? '.';

export const callersPath = (path: string): string => resolve(CALLERS_FOLDER, path);

/** Runs a command. A mistake in the options gets its message, the usage and exit code 2. */
export function command<Options extends { help?: boolean }>(
  usage: string,
  read: () => Options,
  run: (options: Options) => void,
): void {
  let options: Options;
  try {
    options = read();
  } catch (error) {
    console.error(`${messageOf(error)}\n${usage}`);
    process.exitCode = 2;
    return;
  }
  if (options.help) console.log(usage);
  else run(options);
}

export function wholeNumber(name: string, given: string, least: number, most: number): number {
  const number = /^\d+$/.test(given.trim()) ? Number(given) : Number.NaN;
  if (number >= least && number <= most) return number;
  throw new Error(`--${name} takes a whole number from ${least} to ${most}, not "${given}".`);
}

export function oneOf<Choice>(name: string, given: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((known) => String(known) === given.trim());
  if (choice === undefined) throw new Error(`--${name} takes one of ${choices.join(', ')}, not "${given}".`);
  return choice;
}

/** A list with commas, which may be empty or `none`. */
export const listOf = (given: string): string[] => given.split(/[\s,]+/).filter((item) => item && item !== 'none');
