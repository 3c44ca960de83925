import * as z from 'zod/mini';
import { isSame } from '../engine/app';
import { createKept } from './kept';

export const SPEEDS = ['step', 'normal', 'fast', 'instant'] as const;
export type Speed = (typeof SPEEDS)[number];

const PROMPTS = ['dice', 'rerolls', 'saving-rolls', 'keep-cards'] as const;

/** What the table can spare the players: the engine's chores, and the Confirm of a safe order. */
export const CEREMONIES = [...PROMPTS, 'hits', 'foregone', 'free-actions', 'phase-end', 'orders'] as const;
export type Ceremony = (typeof CEREMONIES)[number];

const volume = z.number().check(z.minimum(0), z.maximum(100));

/** A damaged setting starts afresh and spares the others. */
const fields = z.object({
  speed: z.catch(z.enum(SPEEDS), 'normal'),
  muted: z.catch(z.boolean(), false),
  effectsVolume: z.catch(volume, 70),
  bedVolume: z.catch(volume, 40),
  forecast: z.catch(z.boolean(), true),
  /** In the first game. */
  tips: z.catch(z.boolean(), false),
  tipsInOtherGames: z.catch(z.boolean(), false),
  /** What is asked even when it does not matter. */
  asks: z.catch(z.array(z.enum(CEREMONIES)), []),
});

/** Settings once listed the prompts to leave out, and began with none. Whoever picked some still gets the others. */
const withQuiet = z.looseObject({ quiet: z.array(z.string()).check(z.minLength(1)) });

function upgraded(stored: unknown): unknown {
  const old = withQuiet.safeParse(stored).data;
  return old ? { asks: PROMPTS.filter((group) => !old.quiet.includes(group)), ...old } : stored;
}

export const settingsSchema = z.pipe(z.transform(upgraded), fields);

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
    .keyof(fields)
    .options.filter((key) => isSame(own[key], DEFAULTS[key]) && !isSame(own[key], given[key]));
  for (const key of taken) useSettings.setState({ [key]: given[key] });
  return taken.length;
}

export function setQuiet(group: Ceremony, on: boolean) {
  useSettings.setState(({ asks }) => ({ asks: on ? asks.filter((other) => other !== group) : [...asks, group] }));
}
