import * as z from 'zod/mini';
import { isSame, type Routine } from '../engine/app';
import { createKept } from './kept';

export const SPEEDS = ['step', 'normal', 'fast', 'instant'] as const;
export type Speed = (typeof SPEEDS)[number];

const GROUPS: Routine['group'][] = ['dice', 'rerolls', 'saving-rolls', 'keep-cards'];

const volume = z.number().check(z.minimum(0), z.maximum(100));

/** A damaged setting starts afresh and spares the others. */
export const settingsSchema = z.object({
  speed: z.catch(z.enum(SPEEDS), 'normal'),
  muted: z.catch(z.boolean(), false),
  effectsVolume: z.catch(volume, 70),
  bedVolume: z.catch(volume, 40),
  forecast: z.catch(z.boolean(), true),
  tips: z.catch(z.boolean(), false),
  /** The prompts that are only asked when it matters. */
  quiet: z.catch(z.array(z.enum(GROUPS)), []),
});

export type Settings = z.infer<typeof settingsSchema>;

const DEFAULTS = settingsSchema.parse({});

export const useSettings = createKept(
  'rumors-and-rails-settings',
  0,
  (stored) => settingsSchema.safeParse(stored).data ?? DEFAULTS,
);

export function storedSettings(): Settings {
  void useSettings.persist.rehydrate();
  return useSettings.getState();
}

/** Takes over the settings that have not been changed here, and says how many differed. */
export function mergeSettings(given: Settings): number {
  const own = storedSettings();
  const taken = z
    .keyof(settingsSchema)
    .options.filter((key) => isSame(own[key], DEFAULTS[key]) && !isSame(own[key], given[key]));
  for (const key of taken) useSettings.setState({ [key]: given[key] });
  return taken.length;
}

export function setQuiet(group: Routine['group'], on: boolean) {
  useSettings.setState(({ quiet }) => ({ quiet: on ? [...quiet, group] : quiet.filter((other) => other !== group) }));
}
