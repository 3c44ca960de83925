import { isSame } from '../engine/app';
import { fieldsOf, flagOf, isText, listOf } from './fields';
import { createKept } from './kept';

export const SPEEDS = ['step', 'normal', 'fast', 'instant'] as const;
export type Speed = (typeof SPEEDS)[number];

const PROMPTS = ['dice', 'rerolls', 'saving-rolls', 'keep-cards'] as const;

/** What the table can spare the players: the engine's chores, and the Confirm of a safe order. */
export const CEREMONIES = [...PROMPTS, 'hits', 'foregone', 'free-actions', 'phase-end', 'orders'] as const;
export type Ceremony = (typeof CEREMONIES)[number];

const volumeOf = (stored: unknown, usual: number) =>
  typeof stored === 'number' && stored >= 0 && stored <= 100 ? stored : usual;

const isCeremony = (stored: unknown): stored is Ceremony => CEREMONIES.some((known) => known === stored);

/** Settings once listed the prompts to leave out, and began with none. Whoever picked some still gets the others. */
const askedBefore = (quiet: string[]) => (quiet.length > 0 ? PROMPTS.filter((group) => !quiet.includes(group)) : []);

/** A damaged setting starts afresh and spares the others. */
export function readSettings(stored: unknown) {
  const given = fieldsOf(stored);
  return {
    speed: SPEEDS.find((speed) => speed === given.speed) ?? 'normal',
    muted: flagOf(given.muted, false),
    effectsVolume: volumeOf(given.effectsVolume, 70),
    bedVolume: volumeOf(given.bedVolume, 40),
    forecast: flagOf(given.forecast, true),
    letterKeys: flagOf(given.letterKeys, true),
    /** In the first Nights, until each is won. */
    tutorial: flagOf(given.tutorial, true),
    /** What is asked even when it does not matter. */
    asks: listOf(given.asks ?? askedBefore(listOf(given.quiet, isText)), isCeremony),
  };
}

export type Settings = ReturnType<typeof readSettings>;

const DEFAULTS = readSettings({});

export const useSettings = createKept('rumors-and-rails-settings', 0, readSettings);

export function storedSettings(): Settings {
  void useSettings.persist.rehydrate();
  return useSettings.getState();
}

/** Takes over the settings that have not been changed here, and says how many differed. */
export function mergeSettings(given: Settings): number {
  const [own, usual] = [fieldsOf(storedSettings()), fieldsOf(DEFAULTS)];
  const taken = Object.entries(given).filter(
    ([key, value]) => isSame(own[key], usual[key]) && !isSame(own[key], value),
  );
  useSettings.setState(Object.fromEntries(taken));
  return taken.length;
}

export function setQuiet(group: Ceremony, on: boolean) {
  useSettings.setState(({ asks }) => ({ asks: on ? asks.filter((other) => other !== group) : [...asks, group] }));
}
